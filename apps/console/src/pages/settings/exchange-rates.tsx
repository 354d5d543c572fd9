import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, bodyOf, type Schemas } from '../../api/client';
import { useSeller } from '../../api/use-seller';
import { formatMonth } from '../../format/dates';
import { toUnits } from '../../format/decimal';
import { currencyName } from '../../format/names';
import { useMay } from '../../session/session';
import { Form, required, useApiForm } from '../../ui/api-form';
import { closeDialog, openDialog } from '../../ui/dialog';
import { MoneyInput } from '../../ui/inputs';
import { PagedPanel, usePaged } from '../../ui/paged-table';
import { CurrencySelect } from '../../ui/place-fields';
import { RowMenu } from '../../ui/row-menu';
import { Empty } from '../../ui/states';
import { monthsAgo, MonthSelect } from '../invoices/month-select';

type Rate = Pick<Schemas['ExchangeRateResponse'], 'month' | 'currency' | 'rate'>;

export function ExchangeRates(): ReactNode {
  const may = useMay();
  const paged = usePaged(['exchange-rates'], (page) =>
    api.GET('/api/v1/exchange-rates', { params: { query: page } }),
  );
  return (
    <PagedPanel
      title="Exchange rates"
      description="An invoice in another currency also gives its tax in yours, at its month’s rate."
      actions={
        may.moveMoney && <Button onClick={() => editExchangeRate({})}>Add exchange rate</Button>
      }
      paged={paged}
      columns={[
        { header: 'Month', cell: (row) => formatMonth(row.month) },
        { header: 'Currency', from: 'sm', cell: (row) => currencyName(row.currency) },
        {
          header: 'Rate',
          numeric: true,
          cell: formatRate,
        },
        may.moveMoney && {
          header: 'Actions',
          hideHeader: true,
          width: 48,
          cell: (row) => (
            <RowMenu
              name={`${row.currency} in ${formatMonth(row.month)}`}
              actions={[{ label: 'Change', run: () => editExchangeRate(row) }]}
            />
          ),
        },
      ]}
      empty={
        <Empty title="No exchange rates yet">
          You need them only if you invoice in other currencies.
        </Empty>
      }
    />
  );
}

function formatRate(row: Schemas['ExchangeRateResponse']): string {
  return `1 ${row.currency} = ${row.rate} ${row.seller_currency}`;
}

export function editExchangeRate(known: Partial<Rate>): void {
  openDialog('Set an exchange rate', <RateForm known={known} />);
}

function RateForm({ known }: { known: Partial<Rate> }): ReactNode {
  const { month = monthsAgo(1), currency = '', rate = '' } = known;
  const seller = useSeller().data;
  const form = useApiForm({
    initialValues: { month, currency, rate },
    validate: { month: required, currency: required, rate: required },
    ask: async ({ rate: typed, ...query }) => {
      const [present] = (await bodyOf(api.GET('/api/v1/exchange-rates', { params: { query } })))
        .data;
      const isKnown =
        query.month === month && query.currency === currency && present?.rate === rate;
      return [
        present &&
          !isKnown &&
          toUnits(present.rate) !== toUnits(typed) &&
          `${formatMonth(present.month)} has a rate already: ${formatRate(present)}. Replace it?`,
      ];
    },
    submit: ({ rate: typed, ...path }) =>
      api.PUT('/api/v1/exchange-rates/{month}/{currency}', {
        params: { path },
        body: { rate: typed },
      }),
    done: 'Exchange rate saved',
    onDone: closeDialog,
  });
  return (
    <Form form={form} submitLabel="Save rate" onCancel={closeDialog}>
      <MonthSelect label="Month" {...form.getInputProps('month')} />
      <CurrencySelect {...form.getInputProps('currency')} />
      <MoneyInput
        label="Rate"
        description={`What 1 ${form.values.currency || 'unit'} is worth. Issued invoices keep their rate.`}
        currency={seller?.currency}
        {...form.getInputProps('rate')}
      />
    </Form>
  );
}
