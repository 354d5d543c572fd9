import { Alert, Anchor, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useApi, type Schemas } from '../../api/client';
import { formatDate } from '../../format/dates';
import { sum } from '../../format/decimal';
import { formatCount, formatMoney } from '../../format/numbers';
import { DataTable, type Column } from '../../ui/data-table';
import { LongTable } from '../../ui/long-table';
import { OnPhone } from '../../ui/on-phone';
import { Facts } from '../../ui/page';
import type { Period } from '../../ui/period-filter';
import { Empty, Loaded } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import { treatmentInWords } from '../advertisers/account';
import { PeriodReport } from './period-report';

type Amounts = Schemas['SaleResponse'] | Schemas['TaxTotalResponse'];

const NOTHING_ISSUED = <Empty title="Nothing was issued on these days" />;

const AMOUNTS: Column<Amounts>[] = [
  {
    header: 'Net',
    numeric: true,
    cell: (row) => (
      <>
        <Amount row={row} figure="net" />
        <OnPhone>
          <Text size="xs">Tax {formatMoney(row.tax, row.currency)}</Text>
        </OnPhone>
      </>
    ),
  },
  { header: 'Tax', numeric: true, from: 'sm', cell: (row) => <Amount row={row} figure="tax" /> },
  {
    header: 'Total',
    numeric: true,
    from: 'sm',
    cell: (row) => <Amount row={row} figure="total" />,
  },
];

const SALES = '/api/v1/reports/sales';

export function SalesReport(): ReactNode {
  return (
    <PeriodReport
      title="Sales"
      description="Invoices and credit notes, by their date of issue."
      path={SALES}
      content={Sales}
    />
  );
}

function Sales({ period }: { period: Period }): ReactNode {
  const query = useApi('get', SALES, { params: { query: period } });
  return (
    <Loaded query={query}>
      {({ data }) => (
        <>
          <LongTable
            label="Sales"
            rows={data}
            columns={[
              {
                header: 'Number',
                cell: ({ id, kind, number, issued_on, buyer_name }) => (
                  <TwoLines
                    below={
                      <>
                        {formatDate(issued_on)}
                        <OnPhone>{buyer_name}</OnPhone>
                      </>
                    }
                  >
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
                from: 'sm',
                cell: (row) => (
                  <TwoLines
                    below={[row.buyer_country, row.buyer_tax_id].filter(Boolean).join(' · ')}
                  >
                    {row.buyer_name}
                  </TwoLines>
                ),
              },
              { header: 'Treatment', from: 'md', cell: treatmentInWords },
              ...AMOUNTS,
            ]}
            empty={NOTHING_ISSUED}
          />
          <Totals rows={data} />
        </>
      )}
    </Loaded>
  );
}

const TAX = '/api/v1/reports/tax';

export function TaxReport(): ReactNode {
  return (
    <PeriodReport
      title="Tax"
      description="Invoices less credit notes, by their date of issue."
      path={TAX}
      content={TaxTotals}
    />
  );
}

function TaxTotals({ period }: { period: Period }): ReactNode {
  const query = useApi('get', TAX, { params: { query: period } });
  return (
    <Loaded query={query}>
      {({ data }) => (
        <>
          <DataTable
            label="Tax"
            rows={data}
            columns={[
              { header: 'Treatment', cell: treatmentInWords },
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
          <Totals rows={data} />
        </>
      )}
    </Loaded>
  );
}

function Totals({ rows }: { rows: Amounts[] }): ReactNode {
  const currency = rows[0]?.seller_currency;
  if (!currency) return null;
  const lacking = rows.filter((row) => row.net_in_seller_currency === null);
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
