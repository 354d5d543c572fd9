import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { formatDate } from '../../format/dates';
import { formatMoney } from '../../format/numbers';
import { orNull, required } from '../../ui/api-form';
import { MoneyInput } from '../../ui/inputs';
import { amountOrThis, MoneyForm, sendOnce, useMoneyForm } from '../../ui/money-form';
import { PagedPanel, usePaged } from '../../ui/paged-table';
import { Empty } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import { pathOf, useAccount, type AdvertiserProps } from './account';
import { ChannelSelect, type ManualChannel } from './channel';
import { FinanceButton } from './finance-button';

const PATH = '/api/v1/advertisers/{advertiser_id}/refunds';

export function Refunds({ advertiser }: AdvertiserProps): ReactNode {
  const paged = usePaged(['refunds', advertiser.id], (query) =>
    api.GET(PATH, { params: { ...pathOf(advertiser), query } }),
  );
  return (
    <PagedPanel
      title="Refunds"
      description="Unspent money that has been paid back. A refund to a card shows beside its payment."
      actions={
        <FinanceButton label="Record refund">
          <RefundForm advertiser={advertiser} />
        </FinanceButton>
      }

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
  );
}

function RefundForm({ advertiser }: AdvertiserProps): ReactNode {
  const { currency } = advertiser;
  const refundable = useAccount(advertiser.id).data?.refundable;
  const form = useMoneyForm(
    { kind: 'refund', advertiserId: advertiser.id },
    {
      initialValues: { amount: '', reason: '', channel: null as ManualChannel | null },
      validate: { amount: required },
      submit: ({ amount, reason, channel, reference }) =>
        sendOnce(
          api.POST(PATH, {
            params: pathOf(advertiser),
            body: { amount, reason: orNull(reason), channel, reference },
          }),
          'Refund recorded',
        ),
    },
  );
  return (
    <MoneyForm
      form={form}
      submitLabel="Record refund"
      effect={`Take ${amountOrThis(form.values.amount, currency)} off the balance.`}
    >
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
      <ChannelSelect
        label="Paid back through"
        placeholder="Bank"
        description="A refund that you make in Stripe is booked from there."
        {...form.getInputProps('channel')}
      />
      <TextInput label="Reason" placeholder="Optional" {...form.getInputProps('reason')} />
    </MoneyForm>
  );
}
