import { Anchor, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { api, useApi, type Schemas } from '../../api/client';
import { useAdvertiser } from '../../api/use-advertisers';
import { formatDate, formatMonth } from '../../format/dates';
import { formatMoney, typedAmount } from '../../format/numbers';
import { required } from '../../ui/api-form';
import { MoneyInput } from '../../ui/inputs';
import { MoneyForm, sendOnce, useMoneyForm } from '../../ui/money-form';
import { Page, Panel } from '../../ui/page';
import { Loaded } from '../../ui/states';
import { FinanceButton } from '../advertisers/finance-button';
import { PaymentForm } from '../advertisers/payment-form';
import { Downloads } from './downloads';
import { CreditNoteList } from './invoice-lists';
import { InvoiceSheet } from './invoice-sheet';
import { InvoiceStatus } from './invoice-status';

type Invoice = Schemas['InvoiceResponse'];

export function InvoicePage(): ReactNode {
  const { id = '' } = useParams();
  const query = useApi('get', '/api/v1/invoices/{id}', { params: { path: { id } } });
  const advertiser = useAdvertiser(query.data?.advertiser_id);
  return (
    <Loaded query={query}>
      {(invoice) => (
        <Page
          title={`Invoice ${invoice.number}`}
          badge={<InvoiceStatus status={invoice.status} />}
          back={{ to: '/invoices', label: 'Invoices' }}
          description={<BuyerLink document={invoice} />}
          actions={
            <>
              <Downloads of="invoices" id={id} />
              <FinanceButton label="Issue credit note" variant="default">
                <CreditNoteForm invoice={invoice} />
              </FinanceButton>
              {advertiser && invoice.status !== 'paid' && (
                <FinanceButton label="Record payment">
                  <PaymentForm advertiser={advertiser} invoice={invoice} />
                </FinanceButton>
              )}
            </>
          }
        >
          <Panel>
            <InvoiceSheet
              content={invoice}
              facts={{
                Month: formatMonth(invoice.month),
                Issued: formatDate(invoice.issued_on),
                Due: formatDate(invoice.due_on),
                'Left to pay': <strong>{formatMoney(invoice.amount_due, invoice.currency)}</strong>,
              }}
            />
          </Panel>
          <CreditNoteList invoiceId={id} />
        </Page>
      )}
    </Loaded>
  );
}

export function CreditNotePage(): ReactNode {
  const { id = '' } = useParams();
  const query = useApi('get', '/api/v1/credit-notes/{id}', { params: { path: { id } } });
  return (
    <Loaded query={query}>
      {(note) => (
        <Page
          title={`Credit note ${note.number}`}
          back={{ to: '/invoices/credit-notes', label: 'Credit notes' }}
          description={<BuyerLink document={note} />}
          actions={<Downloads of="credit-notes" id={id} />}
        >
          <Panel>
            <InvoiceSheet
              content={note}
              facts={{
                Corrects: (
                  <Anchor component={Link} to={`/invoices/${note.invoice_id}`} inherit>
                    {note.invoice_number}
                  </Anchor>
                ),
                Issued: formatDate(note.issued_on),
                Reference: note.reference,
                Reason: note.reason,
              }}
            />
          </Panel>
        </Page>
      )}
    </Loaded>
  );
}

function BuyerLink({
  document,
}: {
  document: Pick<Invoice, 'advertiser_id' | 'buyer'>;
}): ReactNode {
  return (
    <Anchor
      component={Link}
      to={`/advertisers/${document.advertiser_id}`}
      inherit
      className="wraps"
    >
      {document.buyer.legal_name}
    </Anchor>
  );
}

function CreditNoteForm({ invoice }: { invoice: Invoice }): ReactNode {
  const form = useMoneyForm('CREDIT', {
    initialValues: { amount: '', reason: '' },
    validate: { amount: required, reason: required },
    submit: ({ amount, reason, reference }) =>
      sendOnce(
        api.POST('/api/v1/invoices/{id}/credit-notes', {
          params: { path: { id: invoice.id } },
          body: { amount: typedAmount(amount), reason, reference },
        }),
        'Credit note issued',
      ),
  });
  return (
    <MoneyForm
      form={form}
      submitLabel="Issue credit note"
      effect={`Credit this against ${invoice.number}.`}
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
