import type { ReactNode } from 'react';
import { today } from '../format/dates';
import { DateField, FilterBar } from './inputs';
import { useFilters } from './use-filters';

export interface Period {
  from: string;
  to: string;
}

/** The period in the URL, by default this month, and the fields that change it. */
export function usePeriodFilter(zone?: string): [Period, ReactNode] {
  const [filters, setFilters] = useFilters('from', 'to');
  const { to = today(zone), from = `${to.slice(0, 7)}-01` } = filters;
  const field = (name: keyof Period, label: string, value: string): ReactNode => (
    <DateField
      label={label}
      defaultValue={value}
      min="2000-01-01"
      max="2999-12-31"
      // A year is not in range until its last digit has been typed.
      onChange={({ currentTarget: input }) =>
        input.value && input.validity.valid && setFilters({ from, to, [name]: input.value })
      }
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
