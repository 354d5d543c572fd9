import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/client';
import { formatDate } from '../../format/dates';
import { formatMoney } from '../../format/numbers';
import type { Column } from '../../ui/data-table';
import { Facts } from '../../ui/page';
import { TwoLines } from '../../ui/two-lines';

export type Line = Schemas['BankLineResponse'];

export const LINE_PATH = '/api/v1/bank-lines/{id}';

export function isDebit({ amount }: Line): boolean {
  return amount.startsWith('-');
}

/** Tells a line's buttons from those of the other rows. */
export function labelOf({ amount, currency, date, counterparty }: Line): string {
  return [formatMoney(amount, currency), formatDate(date), counterparty].filter(Boolean).join(', ');
}

export const TRANSFER: Column<Line> = {
  header: 'Transfer',
  cell: ({ date, counterparty, text }) => (
    <TwoLines below={[formatDate(date), counterparty].filter(Boolean).join(' · ')}>
      <Text size="sm" lineClamp={2} className="wraps">
        {text || 'No text'}
      </Text>
    </TwoLines>
  ),
};

export const AMOUNT: Column<Line> = {
  header: 'Amount',
  numeric: true,
  cell: ({ amount, currency }) => formatMoney(amount, currency),
};

/** All that the bank says of a line. */
export function LineFacts({ line }: { line: Line }): ReactNode {
  const { amount, currency, charges, text, details } = line;
  return (
    <Facts
      facts={{
        Amount: formatMoney(amount, currency),
        'Bank charges': charges && formatMoney(charges, currency),
        Date: formatDate(line.date),
        [isDebit(line) ? 'To' : 'From']: line.counterparty,
        Text: text ? <span className="wraps">{text}</span> : null,
        Details: details ? <span className="wraps">{details}</span> : null,
      }}
    />
  );
}
