import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { useApi, type Schemas } from '../../api/client';
import { formatExactMoney } from '../../format/numbers';
import { DataTable } from '../../ui/data-table';
import { DownloadButton } from '../../ui/download-button';
import { Panel } from '../../ui/page';
import { usePeriodFilter } from '../../ui/period-filter';
import { Empty, Loaded } from '../../ui/states';

const PATH = '/api/v1/reports/reconciliation';

const STEPS = [
  { name: 'Net sales', figure: 'net_sales' },
  { name: 'Less uninvoiced at the start', figure: 'uninvoiced_at_start' },
  { name: 'Plus uninvoiced at the end', figure: 'uninvoiced_at_end' },
  { name: 'Less rounding', figure: 'rounding' },
  { name: 'Income', figure: 'income' },
] as const;

export function Reconciliation(): ReactNode {
  const [period] = usePeriodFilter();
  const query = useApi('get', PATH, { params: { query: period } });
  return (
    <Panel
      title="From sales to income"
      description="The trial balance counts revenue when it is earned, which can be before its invoice."
      actions={
        <DownloadButton path={PATH} query={{ ...period, format: 'csv' }}>
          Download
        </DownloadButton>
      }
    >
      <Loaded query={query}>
        {({ data }) =>
          data.length === 0 ? (
            <Empty title="Nothing was earned by then" />
          ) : (
            <SimpleGrid cols={{ base: 1, md: 2 }} spacing={48} verticalSpacing="lg">
              {data.map((row) => (
                <Steps key={row.currency} row={row} />
              ))}
            </SimpleGrid>
          )
        }
      </Loaded>
    </Panel>
  );
}

/** One below the other, so that a phone has room for each, and not rounded, so that they add up. */
function Steps({ row }: { row: Schemas['ReconciliationRowResponse'] }): ReactNode {
  const show = (figure: string, text: string): ReactNode =>
    figure === 'income' ? <strong>{text}</strong> : text;
  return (
    <DataTable
      label={`From sales to income in ${row.currency}`}
      rows={STEPS}
      columns={[
        { header: 'Step', hideHeader: true, cell: ({ name, figure }) => show(figure, name) },
        {
          header: row.currency,
          numeric: true,
          cell: ({ figure }) => show(figure, formatExactMoney(row[figure], row.currency)),
        },
      ]}
      empty={null}
    />
  );
}
