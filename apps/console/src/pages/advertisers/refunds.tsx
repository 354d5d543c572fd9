import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { formatDate } from '../../format/dates';
import { formatMoney, typedAmount } from '../../format/numbers';
import { Form, orNull, required, useApiForm } from '../../ui/api-form';
import { closeDialog } from '../../ui/dialog';
import { MoneyInput } from '../../ui/inputs';
import {
  FinalCheck,
  MONEY_FORM,
  newReference,
  ReferenceInput,
  sendOnce,
  ticked,
} from '../../ui/money-form';
import { Panel } from '../../ui/page';
import { PagedTable, usePaged } from '../../ui/paged-table';
import { Empty } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import { pathOf, useAccount, type AdvertiserProps } from './account';
import { FinanceButton } from './finance-button';

const PATH = '/api/v1/advertisers/{advertiser_id}/refunds';

export function Refunds({ advertiser }: AdvertiserProps): ReactNode {
  const paged = usePaged(['refunds', advertiser.id], (query) =>
    api.GET(PATH, { params: { ...pathOf(advertiser), query } }),
  );
  return (
    <Panel
      title="Refunds"
      description="Unspent money that has been paid back."
      actions={
        <FinanceButton label="Record refund">
          <RefundForm advertiser={advertiser} />
        </FinanceButton>
      }
    >
      <PagedTable
        label="Refunds"
        paged={paged}
        columns={[
          {
            header: 'Refund',
            cell: (row) => (
              <TwoLines below={`${formatDate(row.date)} · ${row.reference}`}>
                {row.reason ?? 'Refund'}
              </TwoLines>
            ),
          },
          { header: 'Amount', numeric: true, cell: (row) => formatMoney(row.amount, row.currency) },
        ]}
        empty={<Empty title="No refunds" />}
      />
    </Panel>
  );
}

function RefundForm({ advertiser }: AdvertiserProps): ReactNode {
  const { currency } = advertiser;
  const refundable = useAccount(advertiser.id).data?.refundable;
  const form = useApiForm({
    ...MONEY_FORM,
    initialValues: { amount: '', reason: '', reference: newReference('REFUND'), isSure: false },
    validate: { amount: required, reference: required, isSure: ticked },
    submit: ({ amount, reason, reference }) =>
      sendOnce(
        api.POST(PATH, {
          params: pathOf(advertiser),
          body: { amount: typedAmount(amount), reason: orNull(reason), reference },
        }),
        'Refund recorded',
      ),
  });
  return (
    <Form form={form} submitLabel="Record refund" onCancel={closeDialog}>
      <MoneyInput
        label="Amount"
        description={
          refundable &&
          `Up to ${formatMoney(refundable, currency)}. You make the transfer yourself.`
        }
        currency={currency}
        data-autofocus
        {...form.getInputProps('amount')}
      />
      <TextInput label="Reason" placeholder="Optional" {...form.getInputProps('reason')} />
      <ReferenceInput {...form.getInputProps('reference')} />
      <FinalCheck {...form.getInputProps('isSure', { type: 'checkbox' })}>
        Take this off the balance.
      </FinalCheck>
    </Form>
  );
}
