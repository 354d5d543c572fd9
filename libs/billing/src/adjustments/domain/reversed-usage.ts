import type { Day, Id, Money, Month } from '@adtill/kernel';

/** The sums of the reversed events that share a campaign, a month and a billing month. */
export interface ReversedUsage {
  readonly campaignId: Id;
  readonly billingMonth: Month;
  readonly month: Month;
  /** Of those that were billed, as `units` is. */
  readonly lastDay: Day;
  readonly eventCount: number;
  readonly units: bigint;
  readonly cash: Money;
  readonly promo: Money;
}
