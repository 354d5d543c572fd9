import type { Money } from './money';

export type ScheduleReason = 'archived' | 'suspended' | 'paused' | 'not_started' | 'ended';
export type LimitReason = 'budget_total_exceeded' | 'budget_daily_exceeded' | 'out_of_funds';
export type DeliveryReason = ScheduleReason | LimitReason;

/** The most that can still be billed, and which limit says so. */
export interface Allowance {
  readonly amount: Money;
  readonly reason: LimitReason;
}

/** The limit that does not cover `cost`; null if all do. */
export function shortfall({ amount, reason }: Allowance, cost: Money): LimitReason | null {
  return amount < cost ? reason : null;
}
