import { Select } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatCount, formatMoney } from '../../format/numbers';
import { Panel } from '../../ui/page';
import { Ranking } from '../../ui/ranking';
import { Loaded } from '../../ui/states';
import { TrendChart } from '../../ui/trend-chart';
import { oneOf, useFilters } from '../../ui/use-filters';
import { GROUPS, isTime, type Group } from './groups';
import { pointsByDay, useSpend, type Measure, type SpendRow, type SpendScope } from './spend';

const LABELS: Record<Measure, string> = {
  billed: 'Spend',
  impressions: 'Impressions',
  clicks: 'Clicks',
  conversions: 'Conversions',
  absorbed: 'Overdelivery',
};
const MEASURES = Object.keys(LABELS) as Measure[];
const RANKED = 10;

export function ReportChart({
  scope,
  group,
  currency,
}: {
  scope: SpendScope;
  group: Group;
  currency: string;
}): ReactNode {
  const [filters, setFilters] = useFilters('measure');
  const measure = (isTime(group) && oneOf(MEASURES, filters.measure)) || 'billed';
  const report = useSpend({
    ...scope,
    currency,
    group_by: group,
    top: isTime(group) ? undefined : RANKED,
  });
  const title = `${LABELS[measure]} by ${group}`;

  const draw = (rows: SpendRow[]): ReactNode => {
    if (!isTime(group))
      return (
        <Ranking
          entries={rows.map((row) => ({
            name: GROUPS[group].cell(row),
            value: row.billed,
            shown: formatMoney(row.billed, currency),
          }))}
        />
      );
    const [first, last] = [rows[0]?.day, rows.at(-1)?.day];
    const points =
      first && last
        ? pointsByDay(rows, measure, first, last)
        : rows.map((row) => ({
            when: row.month ?? '',
            values: { [measure]: String(row[measure]) },
          }));
    return (
      <TrendChart
        label={title}
        points={points}
        currency={measure === 'billed' || measure === 'absorbed' ? currency : undefined}
        series={[{ name: measure, label: LABELS[measure], type: 'bar', color: 'indigo.5' }]}
      />
    );
  };
  const choice = isTime(group) && (
    <Select
      aria-label="Figure to chart"
      size="xs"
      w={130}
      data={MEASURES.map((value) => ({ value, label: LABELS[value] }))}
      value={measure}
      onChange={(chosen) => setFilters({ measure: chosen })}
    />
  );
  return (
    <Panel
      title={title}
      description={!isTime(group) && `At most the ${formatCount(RANKED)} largest.`}
      actions={choice}
    >
      <Loaded query={report} rows={6}>
        {draw}
      </Loaded>
    </Panel>
  );
}
