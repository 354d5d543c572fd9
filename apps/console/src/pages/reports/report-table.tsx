import { Pagination, Group as Row } from '@mantine/core';
import type { ReactNode } from 'react';
import { toUnits } from '../../format/decimal';
import { formatCount, formatMoney, formatPercent } from '../../format/numbers';
import { DataTable, type Column } from '../../ui/data-table';
import { Panel } from '../../ui/page';
import { Loaded } from '../../ui/states';
import { useFilters } from '../../ui/use-filters';
import { GROUPS, isTime, type Group } from './groups';
import { useSpend, type SpendRow, type SpendScope } from './spend';

const MAX_ROWS = 500;
const PAGE_SIZE = 31;

const FIGURES: Column<SpendRow>[] = [
  { header: 'Spend', cell: ({ billed, currency }) => formatMoney(billed, currency) },
  { header: 'Impressions', cell: ({ impressions }) => formatCount(impressions) },
  { header: 'Clicks', cell: ({ clicks }) => formatCount(clicks) },
  { header: 'CTR', cell: ({ ctr }) => (ctr ? formatPercent(ctr) : '–') },
  { header: 'Per click', cell: ({ ecpc, currency }) => (ecpc ? formatMoney(ecpc, currency) : '–') },
  { header: 'Conversions', cell: ({ conversions }) => formatCount(conversions) },
  { header: 'ROAS', cell: ({ roas }) => (roas ? `${formatCount(roas)}×` : '–') },
  { header: 'Overdelivery', cell: ({ absorbed, currency }) => formatMoney(absorbed, currency) },
];

const FEES: Column<SpendRow> = {
  header: 'Fees',
  numeric: true,
  cell: ({ fees, currency }) => formatMoney(fees, currency),
};
const REVERSED: Column<SpendRow> = {
  header: 'Reversed events',
  numeric: true,
  cell: (row) => formatCount(row.reversed_events),
};

/** A long name gives way, so that the spend stays in view. */
function columnOf(group: Group): Column<SpendRow> {
  const { header, cell } = GROUPS[group];
  return {
    header,
    cell: isTime(group) ? cell : (row) => <div className="two-lines">{cell(row)}</div>,
  };
}

export function ReportTable({
  scope,
  groups,
  currency,
}: {
  scope: SpendScope;
  groups: readonly Group[];
  currency: string;
}): ReactNode {
  const [filters, setFilters] = useFilters('page');
  const top = groups.every(isTime) ? undefined : MAX_ROWS;
  const report = useSpend({ ...scope, currency, group_by: groups.join(), top });
  const rows = report.data ?? [];
  const pages = Math.ceil(rows.length / PAGE_SIZE);
  const page = Math.max(Math.min(Number.parseInt(filters.page ?? '') || 1, pages), 1);
  const columns = [
    ...groups.map(columnOf),
    ...FIGURES.map((figure) => ({ ...figure, numeric: true })),
    rows.some(({ fees }) => toUnits(fees) > 0n) && FEES,
    rows.some((row) => row.reversed_events > 0) && REVERSED,
  ];
  return (
    <Panel
      title="Figures"
      description={
        rows.length === top && `The ${MAX_ROWS} rows that spent most. The CSV file has them all.`
      }
    >
      <Loaded query={report}>
        {() => (
          <DataTable
            label="Report"
            keepsColumns
            columns={columns}
            rows={rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
            empty={null}
          />
        )}
      </Loaded>
      {pages > 1 && (
        <Row justify="flex-end" mt="md">
          <Pagination
            size="sm"
            withControls={false}
            total={pages}
            value={page}
            onChange={(chosen) => setFilters({ page: String(chosen) })}
          />
        </Row>
      )}
    </Panel>
  );
}
