import { Autocomplete } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { today } from '../../format/dates';
import { typedAmount } from '../../format/numbers';
import { Form, orNull, required, useApiForm } from '../../ui/api-form';
import { closeDialog } from '../../ui/dialog';
import { DateField, MoneyInput } from '../../ui/inputs';
import { MONEY_FORM, ReferenceInput, sendOnce } from '../../ui/money-form';
import { pathOf, type AdvertiserProps } from './account';

interface PaymentFormProps extends AdvertiserProps {
  /** Without one, the payment settles the oldest invoice. */
  invoice?: { id: string; amount_due: string };
}

export function PaymentForm({ advertiser, invoice }: PaymentFormProps): ReactNode {
  const form = useApiForm({
    ...MONEY_FORM,
    initialValues: {
      amount: invoice?.amount_due ?? '',
      reference: '',
      received_on: today(advertiser.time_zone),
      method: '',
    },
    validate: { amount: required, reference: required, received_on: required },
    submit: (values) =>
      sendOnce(
        api.POST('/api/v1/advertisers/{advertiser_id}/payments', {
          params: pathOf(advertiser),
          body: {
            ...values,
            amount: typedAmount(values.amount),
            reference: values.reference.trim(),
            method: orNull(values.method),
            invoice_id: invoice?.id,
          },
        }),
        'Payment recorded',
      ),
  });
  return (
    <Form form={form} submitLabel="Record payment" onCancel={closeDialog}>
      <MoneyInput
        label="Amount"
        description="As received, with tax."
        currency={advertiser.currency}
        data-autofocus
        {...form.getInputProps('amount')}
      />
      <ReferenceInput placeholder="From the bank statement" {...form.getInputProps('reference')} />
      <DateField label="Received on" {...form.getInputProps('received_on')} />
      <Autocomplete
        label="Method"
        placeholder="Optional"
        data={['Bank transfer', 'Card', 'Direct debit']}
        {...form.getInputProps('method')}
      />
    </Form>
  );
}
