import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { formatMonth } from '../../format/dates';
import { SearchSelect, type SearchSelectProps } from '../../ui/search-select';

export function monthsAgo(months: number): string {
  return DateTime.local().minus({ months }).toFormat('yyyy-MM');
}

/** Not every browser has a month field of its own. It offers `ahead` months after this one. */
export function MonthSelect({
  ahead = 0,
  ...props
}: SearchSelectProps & { ahead?: number }): ReactNode {
  const months = Array.from({ length: 120 + ahead }, (_, index) => monthsAgo(index - ahead));
  return (
    <SearchSelect
      data={months.map((month) => ({ value: month, label: formatMonth(month) }))}
      {...props}
    />
  );
}
