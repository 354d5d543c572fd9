import { entryOf, type Day, type Id } from '@adtill/kernel';
import type { Campaign } from '../../domain/campaign';

export const LOSSES = ['outbid', 'held', 'below_floor', 'not_eligible'] as const;
export const OUTCOMES = ['won', ...LOSSES] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const KEPT_DAYS = 35;
/** Stands for all of a campaign's items together. No item is empty. */
export const ALL_ITEMS = '';

/** How often an item's bid met each outcome. It says nothing of any other bid. */
export type Counts = Record<Outcome, number> & { estimated: boolean };

export interface DayCounts extends Counts {
  readonly advertiserId: Id;
  readonly campaignId: Id;
  readonly item: string;
  readonly day: Day;
}

export function noCounts(): Counts {
  return { won: 0, outbid: 0, held: 0, below_floor: 0, not_eligible: 0, estimated: false };
}

export interface Statistics extends Counts {
  readonly auctions: number;
  readonly entered: number;
  /** Of those entered. */
  readonly shareWon: number | null;
  /** If it never won, the most frequent cause. */
  readonly reason: (typeof LOSSES)[number] | 'never_a_candidate' | null;
}

export function statisticsOf(counts: Counts): Statistics {
  const auctions = OUTCOMES.reduce((total, outcome) => total + counts[outcome], 0);
  const entered = counts.won + counts.outbid;
  const cause = LOSSES.reduce((most, loss) => (counts[loss] > counts[most] ? loss : most));
  return {
    ...counts,
    auctions,
    entered,
    shareWon: entered === 0 ? null : counts.won / entered,
    reason: counts.won > 0 ? null : auctions === 0 ? 'never_a_candidate' : cause,
  };
}

/**
 * Counts the outcomes of one period. Once it holds `maxItems`, further auctions are only numbered,
 * and the counts are scaled up to them. That bounds memory and writes, whatever the traffic.
 */
export class Tally {
  private readonly campaigns = new Map<Id, { campaign: Campaign; items: Map<string, Counts> }>();
  private itemCount = 0;
  private auctions = 0;
  private counted = 0;

  constructor(private readonly maxItems: number) {}

  /** Whether this auction's outcomes are to be added. */
  beginAuction(): boolean {
    this.auctions++;
    if (this.itemCount >= this.maxItems) return false;
    this.counted++;
    return true;
  }

  add(campaign: Campaign, item: string, outcome: Outcome): void {
    const { items } = entryOf(this.campaigns, campaign.id, () => ({
      campaign,
      items: new Map<string, Counts>(),
    }));
    const { size } = items;
    entryOf(items, item, noCounts)[outcome]++;
    this.itemCount += items.size - size;
  }

  /** A row for each item, and one for each campaign's `ALL_ITEMS`. Made as they are asked for. */
  *rows(): Generator<DayCounts> {
    const scale = this.auctions / this.counted;
    for (const { campaign, items } of this.campaigns.values()) {
      const { id: campaignId, advertiserId, calendar, at } = campaign;
      const day = calendar.dayOf(at);
      const rowOf = (item: string): DayCounts =>
        Object.assign(noCounts(), { advertiserId, campaignId, item, day, estimated: scale > 1 });
      const total = rowOf(ALL_ITEMS);
      const rows = Array.from(items, ([item, counts]) => {
        const row = rowOf(item);
        for (const outcome of OUTCOMES)
          total[outcome] += row[outcome] = Math.round(counts[outcome] * scale);
        return row;
      });
      yield* [total, ...rows];
    }
  }
}
