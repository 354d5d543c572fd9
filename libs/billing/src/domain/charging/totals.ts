import { entryOf, type Day, type Id, type Money } from '@adtill/kernel';
import type { Charge } from './charge';

export interface DailyTotal {
  readonly advertiserId: Id;
  readonly campaignId: Id;
  readonly day: Day;
  impressions: number;
  clicks: number;
  conversions: number;
  billed: Money;
  absorbed: Money;
  sales: Money;
}

/** Sums of events for each campaign and day. */
export class DailyTotals {
  private readonly byCampaign = new Map<Id, Map<Day, DailyTotal>>();

  add({ advertiserId, event, outcome }: Pick<Charge, 'advertiserId' | 'event' | 'outcome'>): void {
    const { campaignId, kind, quantity } = event;
    const { day } = outcome;
    const days = entryOf(this.byCampaign, campaignId, () => new Map<Day, DailyTotal>());
    const total = entryOf(days, day, () => ({
      advertiserId,
      campaignId,
      day,
      impressions: 0,
      clicks: 0,
      conversions: 0,
      billed: 0n,
      absorbed: 0n,
      sales: 0n,
    }));
    total[COUNTER[kind]] += quantity;
    total.billed += outcome.billed;
    total.absorbed += outcome.absorbed;
    if (kind === 'conversion') total.sales += event.value ?? 0n;
  }

  list(): DailyTotal[] {
    return [...this.byCampaign.values()].flatMap((days) => [...days.values()]);
  }
}

const COUNTER = { impression: 'impressions', click: 'clicks', conversion: 'conversions' } as const;
