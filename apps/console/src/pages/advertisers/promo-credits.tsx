import { Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, bodyOf, type Schemas } from '../../api/client';
import { formatDate } from '../../format/dates';
import { toUnits } from '../../format/decimal';
import { formatMoney } from '../../format/numbers';
import { referenceInWords } from '../../format/references';
import { useMay } from '../../session/session';
import { orNull, required } from '../../ui/api-form';
import { DateField, MoneyInput } from '../../ui/inputs';
import { amountOrThis, MoneyForm, sendOnce, useMoneyForm } from '../../ui/money-form';
import { PagedPanel, usePaged } from '../../ui/paged-table';
import { Empty } from '../../ui/states';
import { VoidableName, VoidButton, voidColumn } from '../../ui/void-button';
import { pathOf, type AdvertiserProps } from './account';
import { FinanceButton } from './finance-button';

type Credit = Schemas['PromoCreditResponse'];

const PATH = '/api/v1/advertisers/{advertiser_id}/promo-credits';

export function PromoCredits({ advertiser }: AdvertiserProps): ReactNode {
  const may = useMay();
  const paged = usePaged(['credits', advertiser.id], (query) =>
    api.GET(PATH, { params: { ...pathOf(advertiser), query } }),
  );
  return (
    <PagedPanel
      title="Promotional credit"
      description="Spent before cash, and never refunded."
      actions={
        <FinanceButton label="Grant credit">
          <GrantForm advertiser={advertiser} />
        </FinanceButton>
      }

      paged={paged}
      columns={[
        {
          header: 'Credit',
          cell: (row) => (
            <>
              <VoidableName
                row={row}
                below={`${formatDate(row.date)} · ${referenceInWords(row.reference)}`}
              >
                {row.reason ?? 'Credit'}
              </VoidableName>
              {row.expires_on && (
                <Text size="xs" c="dimmed" hiddenFrom="sm">
                  Until {formatDate(row.expires_on)}
                </Text>
              )}
            </>
          ),
        },
        {
          header: 'Last day',
          from: 'sm',
          cell: (row) => (row.expires_on ? formatDate(row.expires_on) : 'None'),
        },
        {
          header: 'Granted',
          numeric: true,
          cell: (row) => (
            <>
              {formatMoney(row.amount, row.currency)}
              <Text size="xs" c="dimmed" hiddenFrom="sm">
                {formatMoney(row.remaining, row.currency)} left
              </Text>
            </>
          ),
        },
        {
          header: 'Left',
          from: 'sm',
          numeric: true,
          cell: (row) => formatMoney(row.remaining, row.currency),
        },
        may.moveMoney &&
          voidColumn((row: Credit) => toUnits(row.remaining) > 0n && <VoidCredit credit={row} />),
      ]}
      empty={<Empty title="No promotional credit" />}
    />
  );
}

function VoidCredit({ credit }: { credit: Credit }): ReactNode {
  const path = { advertiser_id: credit.advertiser_id, credit_id: credit.id };
  const reference = referenceInWords(credit.reference);
  return (
    <VoidButton
      what="credit"
      advertiserId={credit.advertiser_id}
      reference={reference}
      submit={(body) => bodyOf(api.POST(`${PATH}/{credit_id}/void`, { params: { path }, body }))}
      outcome={({ voided, currency }) => `Credit voided: ${formatMoney(voided, currency)} was left`}
    >
      This takes back what is left of “{reference}”, now{' '}
      {formatMoney(credit.remaining, credit.currency)}. What it has paid for stays paid. It cannot
      be undone.
    </VoidButton>
  );
}

function GrantForm({ advertiser }: AdvertiserProps): ReactNode {
  const form = useMoneyForm(
    { kind: 'credit', advertiserId: advertiser.id },
    {
      initialValues: { amount: '', reason: '', expires_on: '' },
      validate: { amount: required },
      submit: ({ amount, reason, expires_on: lastDay, reference }) =>
        sendOnce(
          api.POST(PATH, {
            params: pathOf(advertiser),
            body: {
              amount,
              reason: orNull(reason),
              expires_on: orNull(lastDay),
              reference,
            },
          }),
          'Credit granted',
        ),
    },
  );
  return (
    <MoneyForm
      form={form}
      submitLabel="Grant credit"
      isVoidable
      effect={`Let campaigns spend ${amountOrThis(form.values.amount, advertiser.currency)} at once.`}
    >
      <MoneyInput
        label="Amount"
        currency={advertiser.currency}
        data-autofocus
        {...form.getInputProps('amount')}
      />
      <TextInput label="Reason" placeholder="Optional" {...form.getInputProps('reason')} />
      <DateField
        label="Last day"
        description="Leave it blank for credit that never expires."
        {...form.getInputProps('expires_on')}
      />
    </MoneyForm>
  );
}
