import { Alert, Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useApi, type Schemas } from '../../api/client';
import { formatDate } from '../../format/dates';
import { sum } from '../../format/decimal';
import { formatCount, formatMoney } from '../../format/numbers';
import { DataTable, type Column } from '../../ui/data-table';
import { DownloadButton } from '../../ui/download-button';
import { LongTable } from '../../ui/long-table';
import { Facts, Panel } from '../../ui/page';
import { usePeriodFilter } from '../../ui/period-filter';
import { Empty, Loaded } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import { TAX_CATEGORIES } from '../advertisers/account';

type TaxTotal = Schemas['TaxTotalResponse'];
type Amounts = Schemas['SaleResponse'] | TaxTotal;

const NOTHING_ISSUED = <Empty title="Nothing was issued on these days" />;

const AMOUNTS: Column<Amounts>[] = [
  { header: 'Net', numeric: true, cell: (row) => <Amount row={row} figure="net" /> },
  { header: 'Tax', numeric: true, cell: (row) => <Amount row={row} figure="tax" /> },
  {
    header: 'Total',
    numeric: true,
    from: 'sm',
    cell: (row) => <Amount row={row} figure="total" />,
  },
];

export function SalesReport(): ReactNode {
  const path = '/api/v1/reports/sales';
  const [period, periodFilter] = usePeriodFilter();
  const query = useApi('get', path, { params: { query: period } });
  return (
    <Panel
      title="Sales"
      description="Invoices and credit notes, by their date of issue."
      actions={
        <DownloadButton path={path} query={{ ...period, format: 'csv' }}>
          CSV
        </DownloadButton>
      }
    >
      {periodFilter}
      <Loaded query={query}>
        {({ data }) => (
          <LongTable
            label="Sales"
            rows={data}
            columns={[
              {
                header: 'Number',
                cell: ({ id, kind, number, issued_on }) => (
                  <TwoLines below={formatDate(issued_on)}>
                    <Anchor
                      component={Link}
                      to={kind === 'invoice' ? `/invoices/${id}` : `/invoices/credit-notes/${id}`}
                      inherit
                    >
                      {number}
                    </Anchor>
                  </TwoLines>
                ),
              },
              {
                header: 'Buyer',
                cell: (row) => (
                  <TwoLines
                    below={[row.buyer_country, row.buyer_tax_id].filter(Boolean).join(' · ')}
                  >
                    {row.buyer_name}
                  </TwoLines>
                ),
              },
              { header: 'Treatment', from: 'md', cell: treatmentOf },
              ...AMOUNTS,
            ]}
            empty={NOTHING_ISSUED}
          />
        )}
      </Loaded>
    </Panel>
  );
}

export function TaxReport(): ReactNode {
  const path = '/api/v1/reports/tax';
  const [period, periodFilter] = usePeriodFilter();
  const query = useApi('get', path, { params: { query: period } });
  return (
    <Panel
      title="Tax"
      description="Invoices less credit notes, by their date of issue."
      actions={
        <DownloadButton path={path} query={{ ...period, format: 'csv' }}>
          CSV
        </DownloadButton>
      }
    >
      {periodFilter}
      <Loaded query={query}>
        {({ data }) => (
          <>
            <DataTable
              label="Tax"
              rows={data}
              columns={[
                { header: 'Treatment', cell: treatmentOf },
                {
                  header: 'Documents',
                  numeric: true,
                  from: 'sm',
                  cell: (row) => formatCount(row.documents),
                },
                ...AMOUNTS,
              ]}
              empty={NOTHING_ISSUED}
            />
            {data[0] && <Totals rows={data} currency={data[0].seller_currency} />}
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function Totals({ rows, currency }: { rows: TaxTotal[]; currency: string }): ReactNode {
  const lacking = rows.filter((row) => row.documents_without_exchange_rate > 0);
  if (lacking.length > 0) {
    return (
      <Alert color="yellow" mt="md">
        There is no total in {currency}, because some months have no exchange rate for{' '}
        {[...new Set(lacking.map((row) => row.currency))].join(', ')}. Enter the rates under
        Settings.
      </Alert>
    );
  }
  const total = (figure: 'net' | 'tax'): ReactNode => (
    <strong>
      {formatMoney(sum(rows.map((row) => row[`${figure}_in_seller_currency`] ?? '0')), currency)}
    </strong>
  );
  return (
    <Facts
      facts={{
        [`All sales in ${currency}, net`]: total('net'),
        [`All tax in ${currency}`]: total('tax'),
      }}
    />
  );
}

/** With the same in the seller's currency below it, if that is another. */
function Amount({ row, figure }: { row: Amounts; figure: 'net' | 'tax' | 'total' }): ReactNode {
  const own = formatMoney(row[figure], row.currency);
  if (row.currency === row.seller_currency) return own;
  const converted = row[`${figure}_in_seller_currency`];
  return (
    <TwoLines below={converted ? formatMoney(converted, row.seller_currency) : 'No rate'}>
      {own}
    </TwoLines>
  );
}

function treatmentOf({ tax_category: category, tax_rate: rate }: Amounts): string {
  return category === 'standard' ? `Taxed at ${rate}%` : TAX_CATEGORIES[category];
}
