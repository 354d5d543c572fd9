import { entryOf, type Day, type Id, type Money } from '@adtill/kernel';
import type { Charge } from './charge';

export interface Figures {
  impressions: number;
  clicks: number;
  conversions: number;
  billed: Money;
  absorbed: Money;
  sales: Money;
}

export interface ItemTotal {
  readonly item: string | null;
  readonly placement: string | null;
  readonly figures: Figures;
}

export interface DailyTotal {
  readonly advertiserId: Id;
  readonly campaignId: Id;
  readonly day: Day;
  readonly figures: Figures;
  /** The part of it that names an item or a placement. */
  items: Map<string, ItemTotal> | null;
}

type Counted = Pick<Charge, 'advertiserId' | 'event' | 'outcome'>;

/** Sums of events for each campaign and day. */
export class DailyTotals {
  private readonly byCampaign = new Map<Id, Map<Day, DailyTotal>>();
  readonly list: DailyTotal[] = [];

  constructor(private readonly options: { byItem: boolean }) {}

  add(charge: Counted): void {
    const total = this.totalOf(charge);
    count(total.figures, charge);
    const { item, placement } = charge.event;
    if (!this.options.byItem || (item === null && placement === null)) return;
    total.items ??= new Map();
    // Neither name can hold a NUL, or be empty.
    const itemTotal = entryOf(total.items, `${item ?? ''}\0${placement ?? ''}`, () => ({
      item,
      placement,
      figures: noFigures(),
    }));
    count(itemTotal.figures, charge);
  }

  private totalOf({ advertiserId, event: { campaignId }, outcome: { day } }: Counted): DailyTotal {
    const days = entryOf(this.byCampaign, campaignId, () => new Map<Day, DailyTotal>());
    return entryOf(days, day, () => {
      const total = { advertiserId, campaignId, day, figures: noFigures(), items: null };
      this.list.push(total);
      return total;
    });
  }
}

function noFigures(): Figures {
  return { impressions: 0, clicks: 0, conversions: 0, billed: 0n, absorbed: 0n, sales: 0n };
}

const COUNTER = { impression: 'impressions', click: 'clicks', conversion: 'conversions' } as const;

function count(figures: Figures, { event, outcome }: Counted): void {
  figures[COUNTER[event.kind]] += event.quantity;
  figures.billed += outcome.billed;
  figures.absorbed += outcome.absorbed;
  if (event.kind === 'conversion') figures.sales += event.value ?? 0n;
}
