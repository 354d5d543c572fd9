import { Anchor, Checkbox, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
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
import { pathOf, type AdvertiserProps } from './account';
import { CampaignPicker } from './campaign-picker';
import { FinanceButton } from './finance-button';

const PATH = '/api/v1/advertisers/{advertiser_id}/fees';

export function Fees({ advertiser }: AdvertiserProps): ReactNode {
  const paged = usePaged(['fees', advertiser.id], (query) =>
    api.GET(PATH, { params: { ...pathOf(advertiser), query } }),
  );
  return (
    <Panel
      title="Fees"
      description="Fixed charges, such as a sponsorship or design work."
      actions={
        <FinanceButton label="Charge fee">
          <FeeForm advertiser={advertiser} />
        </FinanceButton>
      }
    >
      <PagedTable
        label="Fees"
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
    </Panel>
  );
}

function FeeForm({ advertiser }: AdvertiserProps): ReactNode {
  const form = useApiForm({
    ...MONEY_FORM,
    initialValues: {
      amount: '',
      description: '',
      campaign_id: '',
      invoice_now: false,
      reference: newReference('FEE'),
      isSure: false,
    },
    validate: { amount: required, description: required, reference: required, isSure: ticked },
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
    <Form form={form} submitLabel="Charge fee" onCancel={closeDialog}>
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
      <ReferenceInput {...form.getInputProps('reference')} />
      <Checkbox
        label="Issue an invoice for it now"
        {...form.getInputProps('invoice_now', { type: 'checkbox' })}
      />
      <FinalCheck {...form.getInputProps('isSure', { type: 'checkbox' })}>
        Charge this to the balance.
      </FinalCheck>
    </Form>
  );
}
