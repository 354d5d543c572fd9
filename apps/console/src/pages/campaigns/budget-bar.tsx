import { Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { percentOf } from '../../format/decimal';
import { formatMoney } from '../../format/numbers';
import type { Campaign } from './campaign';

interface BudgetBarProps {
  campaign: Campaign;
  /** Shows today's spend against the daily budget, and not the total. */
  daily?: boolean;
  /** Shows a percentage, for a place where the amount spent is already shown. */
  brief?: boolean;
}

export function BudgetBar({ campaign, daily, brief }: BudgetBarProps): ReactNode {
  const { currency } = campaign;
  const [spent, budget, level] = daily
    ? [campaign.spend_today, campaign.budget_daily, campaign.budget_daily_level]
    : [campaign.spend_total, campaign.budget_total, campaign.budget_total_level];
  if (budget === null) return daily ? 'No daily budget' : 'No total budget';
  const percent = percentOf(spent, budget);
  const part = brief ? `${percent}%` : formatMoney(spent, currency);
  return (
    <div>
      <Progress
        value={Math.min(percent, 100)}
        size="sm"
        my={4}
        color={level === 'ample' ? 'indigo.5' : 'orange.6'}
        aria-label={daily ? 'Daily budget spent' : 'Budget spent'}
      />
      <Text size="xs" c="dimmed">
        {part} of {formatMoney(budget, currency)}
        {daily && !brief && ' today'}
      </Text>
    </div>
  );
}
