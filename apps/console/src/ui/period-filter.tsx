import type { ReactNode } from 'react';
import { firstOfMonth, lastOfMonth, today } from '../format/dates';
import { DateFilter, FilterBar } from './inputs';
import { useFilters } from './use-filters';

export interface Period {
  from: string;
  to: string;
}

/**
 * The period in the URL, by default this month, and the fields that change it. Without one
 * advertiser's zone it runs to the month's end, because some may already be in the reader's tomorrow.
 */
export function usePeriodFilter(zone?: string): [Period, ReactNode] {
  const [filters, setFilters] = useFilters('from', 'to');
  const { to = zone ? today(zone) : lastOfMonth(today()), from = firstOfMonth(to) } = filters;
  const field = (name: keyof Period, label: string, value: string): ReactNode => (
    <DateFilter
      label={label}
      value={value}
      onChange={(date) => setFilters({ from, to, [name]: date })}
    />
  );
  return [
    { from, to },
    <FilterBar>
      {field('from', 'From', from)}
      {field('to', 'To', to)}
    </FilterBar>,
  ];
}
