import type { ReactNode } from 'react';
import { useApi, type Schemas } from '../../api/client';
import { formatMoney } from '../../format/numbers';
import { DataTable, type Column } from '../../ui/data-table';
import { DownloadButton } from '../../ui/download-button';
import { Panel } from '../../ui/page';
import { usePeriodFilter } from '../../ui/period-filter';
import { Empty, Loaded } from '../../ui/states';

type Row = Schemas['ReconciliationRowResponse'];

const PATH = '/api/v1/reports/reconciliation';

function amount(header: string, figure: Exclude<keyof Row, 'currency'>): Column<Row> {
  return { header, numeric: true, cell: (row) => formatMoney(row[figure], row.currency) };
}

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
        {({ data }) => (
          <DataTable
            label="From sales to income"
            rows={data}
            columns={[
              amount('Net sales', 'net_sales'),
              { ...amount('Less uninvoiced at the start', 'uninvoiced_at_start'), from: 'sm' },
              { ...amount('Plus uninvoiced at the end', 'uninvoiced_at_end'), from: 'sm' },
              { ...amount('Less rounding', 'rounding'), from: 'sm' },
              amount('Income', 'income'),
            ]}
            empty={<Empty title="Nothing was earned by then" />}
          />
        )}
      </Loaded>
    </Panel>
  );
}
