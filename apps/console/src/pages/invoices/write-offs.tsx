import { Radio, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, useApi, type Schemas } from '../../api/client';
import { formatDate } from '../../format/dates';
import { toUnits } from '../../format/decimal';
import { inWords } from '../../format/names';
import { formatMoney } from '../../format/numbers';
import { useMay } from '../../session/session';
import { required } from '../../ui/api-form';
import { DataTable } from '../../ui/data-table';
import { MoneyInput } from '../../ui/inputs';
import { amountOrThis, MoneyForm, sendOnce, useMoneyForm } from '../../ui/money-form';
import { Panel } from '../../ui/page';
import { Loaded } from '../../ui/states';
import { VoidableName, VoidButton, voidColumn } from '../../ui/void-button';

type WriteOff = Schemas['WriteOffResponse'];

const PATH = '/api/v1/invoices/{id}/write-offs';

const GROUNDS = {
  bad_debt: ' as a bad debt, and set the advertiser’s credit limit to zero',
  bank_fee: ' as a bank’s fee',
};

export function WriteOffForm({ invoice }: { invoice: Schemas['InvoiceResponse'] }): ReactNode {
  const form = useMoneyForm<{ kind: WriteOff['kind'] | null; amount: string; reason: string }>(
    { kind: 'write-off', advertiserId: invoice.advertiser_id, invoiceId: invoice.id },
    {
      initialValues: { kind: null, amount: invoice.amount_due, reason: '' },
      validate: {
        kind: (kind) => (kind ? null : 'Choose one.'),
        amount: required,
        reason: required,
      },
      submit: ({ kind, amount, reason, reference }) =>
        sendOnce(
          api.POST(PATH, {
            params: { path: { id: invoice.id } },
            body: { kind: kind ?? 'bank_fee', amount, reason, reference },
          }),
          'Written off',
        ),
    },
  );
  const { kind, amount } = form.values;
  return (
    <MoneyForm
      form={form}
      submitLabel="Write off"
      effect={`Write ${amountOrThis(amount, invoice.currency)} off${kind ? GROUNDS[kind] : ''}.`}
      isVoidable
    >
      <Radio.Group
        label={`Why ${invoice.number} will not be paid in full`}
        {...form.getInputProps('kind')}
      >
        <Stack gap="xs" my="xs">
          <Radio value="bad_debt" label="Bad debt" description="The advertiser will not pay." />
          <Radio value="bank_fee" label="Bank fee" description="A bank kept part of the payment." />
        </Stack>
      </Radio.Group>
      <MoneyInput
        label="Amount"
        description={`With tax. ${formatMoney(invoice.amount_due, invoice.currency)} is left to pay.`}
        currency={invoice.currency}
        {...form.getInputProps('amount')}
      />
      <TextInput
        label="Reason"
        description="The advertiser does not see this."
        {...form.getInputProps('reason')}
      />
    </MoneyForm>
  );
}

export function WriteOffList({ invoiceId }: { invoiceId: string }): ReactNode {
  const may = useMay();
  const query = useApi('get', PATH, { params: { path: { id: invoiceId } } });
  if (query.isPending || query.data?.data.length === 0) return null;
  const money = (field: 'amount' | 'recovered' | 'remaining') => (row: WriteOff) =>
    formatMoney(row[field], row.currency);
  return (
    <Panel
      title="Write-offs"
      description="Payments for this invoice and its credit notes undo them."
    >
      <Loaded query={query}>
        {({ data }) => (
          <DataTable
            label="Write-offs"
            rows={data}
            columns={[
              {
                header: 'Write-off',
                cell: (row) => (
                  <VoidableName row={row} below={`${formatDate(row.date)} · ${row.reason}`}>
                    {inWords(row.kind)}
                  </VoidableName>
                ),
              },
              { header: 'Amount', numeric: true, from: 'sm', cell: money('amount') },
              { header: 'Recovered', numeric: true, from: 'sm', cell: money('recovered') },
              { header: 'Still written off', numeric: true, cell: money('remaining') },
              may.moveMoney &&
                voidColumn(
                  (row: WriteOff) => toUnits(row.remaining) > 0n && <VoidWriteOff writeOff={row} />,
                ),
            ]}
            empty={null}
          />
        )}
      </Loaded>
    </Panel>
  );
}

function VoidWriteOff({ writeOff }: { writeOff: WriteOff }): ReactNode {
  const path = { id: writeOff.invoice_id, write_off_id: writeOff.id };
  return (
    <VoidButton
      what="write-off"
      advertiserId={writeOff.advertiser_id}
      reference={writeOff.reference}
      submit={(body) => api.POST(`${PATH}/{write_off_id}/void`, { params: { path }, body })}
    >
      {formatMoney(writeOff.remaining, writeOff.currency)} will be due again.
      {writeOff.kind === 'bad_debt' && ' The credit limit stays as it is, until you change it.'}
    </VoidButton>
  );
}
