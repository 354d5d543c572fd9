import { groupBy, monthOf, sum, type Day, type Id, type Money, type Month } from '@adtill/kernel';
import type { TotalChange } from './total-change';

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

/** In the order of billing month, campaign and month. */
export function reversedUsageOf(changes: readonly TotalChange[]): ReversedUsage[] {
  const keyOf = ({ billingMonth, campaignId, day }: TotalChange): string =>
    billingMonth + campaignId + day;
  const lines = groupBy(
    changes.toSorted((one, other) => (keyOf(one) < keyOf(other) ? -1 : 1)),
    ({ billingMonth, campaignId, day }) => billingMonth + campaignId + monthOf(day),
  );
  return [...lines.values()].map((days) => {
    const { campaignId, billingMonth, day } = days.reduce((last, next) =>
      next.figures.billed < 0n || last.figures.billed === 0n ? next : last,
    );
    return {
      campaignId,
      billingMonth,
      month: monthOf(day),
      lastDay: day,
      eventCount: days.reduce((count, { eventCount }) => count + eventCount, 0),
      units: -sum(days, ({ figures }) => BigInt(figures.units)),
      cash: -sum(days, ({ figures }) => figures.billed - figures.promo),
      promo: -sum(days, ({ figures }) => figures.promo),
    };
  });
}
