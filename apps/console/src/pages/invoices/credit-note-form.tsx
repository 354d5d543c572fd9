import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, type Schemas } from '../../api/client';
import { formatMoney } from '../../format/numbers';
import { required } from '../../ui/api-form';
import { MoneyInput } from '../../ui/inputs';
import { amountOrThis, MoneyForm, sendOnce, useMoneyForm } from '../../ui/money-form';

export function CreditNoteForm({ invoice }: { invoice: Schemas['InvoiceResponse'] }): ReactNode {
  const form = useMoneyForm(
    { kind: 'credit note', advertiserId: invoice.advertiser_id, invoiceId: invoice.id },
    {
      initialValues: { amount: '', reason: '' },
      validate: { amount: required, reason: required },
      submit: ({ amount, reason, reference }) =>
        sendOnce(
          api.POST('/api/v1/invoices/{id}/credit-notes', {
            params: { path: { id: invoice.id } },
            body: { amount, reason, reference },
          }),
          'Credit note issued',
        ),
    },
  );
  return (
    <MoneyForm
      form={form}
      submitLabel="Issue credit note"
      effect={`Credit ${amountOrThis(form.values.amount, invoice.currency)} and its tax against ${invoice.number}.`}
    >
      <MoneyInput
        label="Amount"
        description={`Before tax. The invoice’s subtotal is ${formatMoney(invoice.subtotal, invoice.currency)}.`}
        currency={invoice.currency}
        data-autofocus
        {...form.getInputProps('amount')}
      />
      <TextInput
        label="Reason"
        description="The credit note says this."
        {...form.getInputProps('reason')}
      />
    </MoneyForm>
  );
}
