import { Select, type SelectProps } from '@mantine/core';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { formatMonth } from '../../format/dates';

export function monthsAgo(months: number): string {
  return DateTime.local().minus({ months }).toFormat('yyyy-MM');
}

/** Not every browser has a month field of its own. */
export function MonthSelect(props: Omit<SelectProps, 'data'>): ReactNode {
  const months = Array.from({ length: 120 }, (_, index) => monthsAgo(index));
  return (
    <Select
      searchable
      data={months.map((month) => ({ value: month, label: formatMonth(month) }))}
      {...props}
    />
  );
}
