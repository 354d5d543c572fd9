import type { Day, Id, Money, Month } from '@adtill/kernel';

/** The reversed events of one campaign and month, on one invoice to be or already issued. */
export interface ReversedUsage {
  readonly campaignId: Id;
  readonly billingMonth: Month;
  readonly month: Month;
  readonly lastDay: Day;
  readonly eventCount: number;
  readonly units: bigint;
  readonly cash: Money;
  readonly promo: Money;
}
