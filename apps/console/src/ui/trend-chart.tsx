import { CompositeChart } from '@mantine/charts';
import { Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatDate, formatMonth, formatShortDate } from '../format/dates';
import { formatCompact, formatCount, formatMoney } from '../format/numbers';
import { Facts } from './page';

interface TrendSeries {
  name: string;
  label: string;
  type: 'bar' | 'area' | 'line';
  color: string;
  strokeDasharray?: string;
}

export interface TrendPoint {
  /** A day or a month. */
  when: string;
  values: Record<string, string | null>;
}

interface TrendChartProps {
  label: string;
  points: readonly TrendPoint[];
  series: TrendSeries[];
  /** Without one, the values are counts. */
  currency?: string;
}

const isMonth = (when: string): boolean => when.length === 'yyyy-mm'.length;

/** Floats are used only to draw. The figures in the tooltip come from the exact values. */
export function TrendChart({ label, points, series, currency }: TrendChartProps): ReactNode {
  const show = (value: string | null | undefined): string | null =>
    value ? (currency ? formatMoney(value, currency) : formatCount(value)) : null;
  const tooltip = ({ label: when }: { label?: string | number }): ReactNode => {
    const point = points.find((each) => each.when === when);
    if (!point) return null;
    return (
      <Paper withBorder shadow="md" px="sm" py="xs">
        <Text size="sm" fw={600}>
          {isMonth(point.when) ? formatMonth(point.when) : formatDate(point.when)}
        </Text>
        <Facts
          facts={Object.fromEntries(
            series.map((each) => [each.label, show(point.values[each.name])]),
          )}
        />
      </Paper>
    );
  };
  const data = points.map(({ when, values }) => ({
    when,
    ...Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, value && Number(value)]),
    ),
  }));
  return (
    <CompositeChart
      role="figure"
      aria-label={label}
      h={280}
      pl={8}
      data={data}
      dataKey="when"
      series={series}
      curveType="linear"
      withDots={points.length < 3}
      withLegend={series.length > 1}
      maxBarWidth={40}
      tickLine="none"
      strokeDasharray="0"
      barProps={{ radius: [3, 3, 0, 0], fillOpacity: 1 }}
      tooltipProps={{ content: tooltip }}
      xAxisProps={{
        minTickGap: 32,
        tickFormatter: (when: string) =>
          isMonth(when) ? formatMonth(when) : formatShortDate(when),
      }}
      yAxisProps={{
        width: 'auto',
        tickFormatter: (value: number) => formatCompact(value, currency),
      }}
    />
  );
}
