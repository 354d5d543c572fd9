import type { Money } from './money';

const SCHEDULE_REASONS = ['archived', 'suspended', 'paused', 'not_started', 'ended'] as const;
const LIMIT_REASONS = ['budget_total_exceeded', 'budget_daily_exceeded', 'out_of_funds'] as const;
export const DELIVERY_REASONS = [...SCHEDULE_REASONS, ...LIMIT_REASONS] as const;
/**
 * What campaigns can be listed by. Each is either running or stopped for one reason. One whose total
 * budget is low, and that is not off its schedule, is in `budget_low` as well.
 */
export const DELIVERY_STATES = ['running', ...DELIVERY_REASONS, 'budget_low'] as const;

export type DeliveryState = (typeof DELIVERY_STATES)[number];
export type ScheduleReason = (typeof SCHEDULE_REASONS)[number];
export type LimitReason = (typeof LIMIT_REASONS)[number];
export type DeliveryReason = ScheduleReason | LimitReason;

/** The most that can still be billed, and which limit says so. */
export interface Allowance {
  readonly amount: Money;
  readonly reason: LimitReason;
}

/** What a campaign's budgets and its advertiser's funds allow together. If equal, the budget. */
export function withinFunds(budget: Allowance | null, funds: Money): Allowance {
  return budget && budget.amount <= funds ? budget : { amount: funds, reason: 'out_of_funds' };
}

/** The limit that does not cover `cost`; null if all do. */
export function shortfall({ amount, reason }: Allowance, cost: Money): LimitReason | null {
  return amount < cost ? reason : null;
}
