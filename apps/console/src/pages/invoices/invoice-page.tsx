import { Anchor, Box } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { useApi, type Schemas } from '../../api/client';
import { useAdvertiser } from '../../api/use-advertisers';
import { formatDate, formatMonth } from '../../format/dates';
import { toUnits } from '../../format/decimal';
import { formatMoney } from '../../format/numbers';
import { referenceInWords } from '../../format/references';
import { useMay } from '../../session/session';
import { LongTable } from '../../ui/long-table';
import { Facts, Page, Panel } from '../../ui/page';
import { Loaded } from '../../ui/states';
import { FinanceButton } from '../advertisers/finance-button';
import { PaymentForm } from '../advertisers/payment-form';
import { PayInvoiceButton } from '../cards/pay-by-card';
import { DocumentEmails } from '../emails/document-emails';
import { CreditNoteForm } from './credit-note-form';
import { Downloads } from './downloads';
import { CreditNoteList } from './invoice-lists';
import { InvoiceSheet } from './invoice-sheet';
import { InvoiceStatus } from './invoice-status';
import { ReissueForm } from './reissue-form';
import { WriteOffForm, WriteOffList } from './write-offs';

type Invoice = Schemas['InvoiceResponse'];
type SettledInvoice = Schemas['SettledInvoiceResponse'];

export function InvoicePage(): ReactNode {
  const { id = '' } = useParams();
  const query = useApi('get', '/api/v1/invoices/{id}', { params: { path: { id } } });
  const may = useMay();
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
              {!invoice.opening && <Downloads of="invoices" id={id} />}
              {invoice.status !== 'cancelled' && <Corrections invoice={invoice} />}
              {may.payByCard && <PayInvoiceButton invoice={invoice} />}
              {advertiser && isUnpaid(invoice) && (
                <FinanceButton label="Record payment">
                  <PaymentForm advertiser={advertiser} invoice={invoice} />
                </FinanceButton>
              )}
            </>
          }
        >
          {invoice.opening ? (
            <OpeningPanel invoice={invoice} />
          ) : (
            <Panel>
              <InvoiceSheet
                content={invoice}
                facts={{ Month: formatMonth(invoice.month), ...factsOf(invoice) }}
              />
            </Panel>
          )}
          <InvoicePayments invoice={invoice} />
          <CreditNoteList invoiceId={id} />
          {may.seeAll && <WriteOffList invoiceId={id} />}
          {may.seeAll && !invoice.opening && <DocumentEmails id={id} />}
        </Page>
      )}
    </Loaded>
  );
}

function factsOf(invoice: SettledInvoice): Record<string, ReactNode> {
  return {
    Issued: formatDate(invoice.issued_on),
    Due: formatDate(invoice.due_on),
    Replaces: invoice.replaces && <InvoiceLink id={invoice.replaces} />,
    'Replaced by': invoice.replaced_by && <InvoiceLink id={invoice.replaced_by} />,
    [invoice.opening ? 'Voided' : 'Credited']: unlessZero(invoice.credited, invoice.currency),
    'Written off': unlessZero(invoice.written_off, invoice.currency),
    'Left to pay': <strong>{formatMoney(invoice.amount_due, invoice.currency)}</strong>,
  };
}

/** Adtill knows neither the lines nor the tax of an invoice that it did not issue. */
function OpeningPanel({ invoice }: { invoice: SettledInvoice }): ReactNode {
  const correct = useMay().moveMoney && invoice.status !== 'cancelled' && (
    <Anchor component={Link} to={`/advertisers/${invoice.advertiser_id}/open-items`} size="sm">
      Correct it under the advertiser’s opening items
    </Anchor>
  );
  return (
    <Box maw={720}>
      <Panel
        title="Brought over"
        description="An earlier system issued this invoice, and has its document."
        actions={correct}
      >
        <Facts
          facts={{
            'Due when brought over': formatMoney(invoice.total, invoice.currency),
            ...factsOf(invoice),
          }}
        />
      </Panel>
    </Box>
  );
}

/** Money can still come for a bad debt. */
function isUnpaid({ status }: Invoice): boolean {
  return status !== 'paid' && status !== 'cancelled';
}

function unlessZero(amount: string, currency: string): string | null {
  return toUnits(amount) === 0n ? null : formatMoney(amount, currency);
}

function Corrections({ invoice }: { invoice: Invoice }): ReactNode {
  return (
    <>
      {!invoice.opening && (
        <FinanceButton label="Issue credit note" variant="default">
          <CreditNoteForm invoice={invoice} />
        </FinanceButton>
      )}
      {!invoice.opening && invoice.status !== 'uncollectible' && (
        <FinanceButton label="Reissue" variant="default">
          <ReissueForm invoice={invoice} />
        </FinanceButton>
      )}
      {toUnits(invoice.amount_due) > 0n && (
        <FinanceButton label="Write off" variant="default">
          <WriteOffForm invoice={invoice} />
        </FinanceButton>
      )}
    </>
  );
}

function InvoiceLink({ id }: { id: string }): ReactNode {
  const { data } = useApi('get', '/api/v1/invoices/{id}', { params: { path: { id } } });
  return (
    <Anchor component={Link} to={`/invoices/${id}`} inherit>
      {data?.number ?? 'Another invoice'}
    </Anchor>
  );
}

function InvoicePayments({ invoice }: { invoice: SettledInvoice }): ReactNode {
  if (invoice.payments.length === 0) return null;
  return (
    <Panel title="Payments" description="The part of each that went to this invoice.">
      <LongTable
        label="Payments"
        rows={invoice.payments}
        columns={[
          { header: 'Payment', cell: (row) => referenceInWords(row.reference) },
          { header: 'Received', cell: (row) => formatDate(row.received_on) },
          {
            header: 'Amount',
            numeric: true,
            cell: (row) => formatMoney(row.amount, invoice.currency),
          },
        ]}
        empty={null}
      />
    </Panel>
  );
}

export function CreditNotePage(): ReactNode {
  const { id = '' } = useParams();
  const query = useApi('get', '/api/v1/credit-notes/{id}', { params: { path: { id } } });
  const may = useMay();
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
          {may.seeAll && <DocumentEmails id={id} />}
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
