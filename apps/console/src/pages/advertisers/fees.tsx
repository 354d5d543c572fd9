import { Anchor, Checkbox, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, type Schemas } from '../../api/client';
import { formatDate } from '../../format/dates';
import { formatMoney } from '../../format/numbers';
import { useMay } from '../../session/session';
import { orNull, required } from '../../ui/api-form';
import { MoneyInput } from '../../ui/inputs';
import { amountOrThis, MoneyForm, sendOnce, useMoneyForm } from '../../ui/money-form';
import { PagedPanel, usePaged } from '../../ui/paged-table';
import { Empty } from '../../ui/states';
import { VoidableAmount, VoidableName, VoidButton, voidColumn } from '../../ui/void-button';
import { pathOf, useAccount, type AdvertiserProps } from './account';
import { CampaignPicker } from './campaign-picker';
import { FinanceButton } from './finance-button';

type Fee = Schemas['FeeResponse'];

const PATH = '/api/v1/advertisers/{advertiser_id}/fees';

export function Fees({ advertiser }: AdvertiserProps): ReactNode {
  const may = useMay();
  const { data: account } = useAccount(advertiser.id);
  const isVoidable = (fee: Fee): boolean =>
    !fee.voided_on && !fee.invoice_id && fee.date.slice(0, 7) > (account?.closed_through ?? '');
  const paged = usePaged(['fees', advertiser.id], (query) =>
    api.GET(PATH, { params: { ...pathOf(advertiser), query } }),
  );
  return (
    <PagedPanel
      title="Fees"
      description="Fixed charges, such as a sponsorship or design work."
      actions={
        <FinanceButton label="Charge fee">
          <FeeForm advertiser={advertiser} />
        </FinanceButton>
      }

      paged={paged}
      columns={[
        {
          header: 'Fee',
          cell: (row) => (
            <VoidableName row={row} below={`${formatDate(row.date)} · ${row.reference}`}>
              {row.description}
            </VoidableName>
          ),
        },
        {
          header: 'Invoice',
          cell: ({ invoice_id: id, voided_on: voidedOn }) =>
            id ? (
              <Anchor component={Link} to={`/invoices/${id}`} inherit>
                Its own
              </Anchor>
            ) : (
              !voidedOn && 'Monthly'
            ),
        },
        { header: 'Amount', numeric: true, cell: (row) => <VoidableAmount row={row} /> },
        may.moveMoney && voidColumn((row: Fee) => isVoidable(row) && <VoidFee fee={row} />),
      ]}
      empty={<Empty title="No fees" />}
    />
  );
}

function VoidFee({ fee }: { fee: Fee }): ReactNode {
  const path = { advertiser_id: fee.advertiser_id, fee_id: fee.id };
  return (
    <VoidButton
      what="fee"
      advertiserId={fee.advertiser_id}
      reference={fee.reference}
      submit={(body) => api.POST(`${PATH}/{fee_id}/void`, { params: { path }, body })}
    >
      This gives {formatMoney(fee.amount, fee.currency)} ({fee.description}) back to the balance,
      and no invoice will show the fee. It cannot be undone.
    </VoidButton>
  );
}

function FeeForm({ advertiser }: AdvertiserProps): ReactNode {
  const form = useMoneyForm(
    { kind: 'fee', advertiserId: advertiser.id },
    {
      initialValues: { amount: '', description: '', campaign_id: '', invoice_now: false },
      validate: { amount: required, description: required },
      submit: ({ amount, description, campaign_id: campaignId, invoice_now, reference }) =>
        sendOnce(
          api.POST(PATH, {
            params: pathOf(advertiser),
            body: {
              amount,
              description,
              campaign_id: orNull(campaignId),
              invoice_now,
              reference,
            },
          }),
          invoice_now ? 'Fee charged and invoiced' : 'Fee charged',
        ),
    },
  );
  const { amount, invoice_now: isInvoiced } = form.values;
  const charge = `Charge ${amountOrThis(amount, advertiser.currency)} and any tax to the balance`;
  return (
    <MoneyForm
      form={form}
      submitLabel="Charge fee"
      effect={isInvoiced ? `${charge}, and issue its invoice.` : `${charge}.`}
    >
      <MoneyInput
        label="Amount"
        description="Before tax."
        currency={advertiser.currency}
        data-autofocus
        {...form.getInputProps('amount')}
      />
      <TextInput
        label="Description"
        description="Its line on the invoice."
        {...form.getInputProps('description')}
      />
      <CampaignPicker
        advertiserId={advertiser.id}
        placeholder="Optional"
        clearable
        {...form.getInputProps('campaign_id')}
      />
      <Checkbox
        label="Issue an invoice for it now"
        {...form.getInputProps('invoice_now', { type: 'checkbox' })}
      />
    </MoneyForm>
  );
}
