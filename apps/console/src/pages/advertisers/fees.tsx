import { Anchor, Checkbox, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api } from '../../api/client';
import { formatDate } from '../../format/dates';
import { formatMoney, typedAmount } from '../../format/numbers';
import { orNull, required } from '../../ui/api-form';
import { MoneyInput } from '../../ui/inputs';
import { MoneyForm, sendOnce, useMoneyForm } from '../../ui/money-form';
import { PagedPanel, usePaged } from '../../ui/paged-table';
import { Empty } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import { pathOf, type AdvertiserProps } from './account';
import { CampaignPicker } from './campaign-picker';
import { FinanceButton } from './finance-button';

const PATH = '/api/v1/advertisers/{advertiser_id}/fees';

export function Fees({ advertiser }: AdvertiserProps): ReactNode {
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
            <TwoLines below={`${formatDate(row.date)} · ${row.reference}`}>
              {row.description}
            </TwoLines>
          ),
        },
        {
          header: 'Invoice',
          cell: ({ invoice_id: id }) =>
            id ? (
              <Anchor component={Link} to={`/invoices/${id}`} inherit>
                Its own
              </Anchor>
            ) : (
              'Monthly'
            ),
        },
        { header: 'Amount', numeric: true, cell: (row) => formatMoney(row.amount, row.currency) },
      ]}
      empty={<Empty title="No fees" />}
    />
  );
}

function FeeForm({ advertiser }: AdvertiserProps): ReactNode {
  const form = useMoneyForm('FEE', {
    initialValues: { amount: '', description: '', campaign_id: '', invoice_now: false },
    validate: { amount: required, description: required },
    submit: ({ amount, description, campaign_id: campaignId, invoice_now, reference }) =>
      sendOnce(
        api.POST(PATH, {
          params: pathOf(advertiser),
          body: {
            amount: typedAmount(amount),
            description,
            campaign_id: orNull(campaignId),
            invoice_now,
            reference,
          },
        }),
        'Fee charged',
      ),
  });
  return (
    <MoneyForm form={form} submitLabel="Charge fee" effect="Charge this to the balance.">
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
