import { Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { percentOf } from '../../format/decimal';
import { formatMoney } from '../../format/numbers';

export const NEARLY_SPENT_PERCENT = 80;

interface BudgetBarProps {
  spent: string;
  budget: string;
  currency: string;
  daily?: boolean;
  /** The amount spent already stands above it. */
  brief?: boolean;
}

export function BudgetBar({ spent, budget, currency, daily, brief }: BudgetBarProps): ReactNode {
  const percent = percentOf(spent, budget);
  const part = brief ? `${percent}%` : formatMoney(spent, currency);
  return (
    <div>
      <Progress
        value={Math.min(percent, 100)}
        size="sm"
        my={4}
        color={percent >= NEARLY_SPENT_PERCENT ? 'orange.6' : 'indigo.5'}
        aria-label={daily ? 'Daily budget spent' : 'Budget spent'}
      />
      <Text size="xs" c="dimmed">
        {part} of {formatMoney(budget, currency)}
        {daily && !brief && ' today'}
      </Text>
    </div>
  );
}
