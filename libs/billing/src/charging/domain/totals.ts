import { entryOf, type Day, type Id, type Month } from '@adtill/kernel';
import type { Figures } from '../../campaigns/domain/figures';
import type { Charge } from './charge';

export interface ItemTotal {
  readonly item: string | null;
  readonly placement: string | null;
  readonly figures: Figures;
}

export interface DailyTotal {
  readonly advertiserId: Id;
  readonly campaignId: Id;
  readonly day: Day;
  readonly billingMonth: Month;
  readonly figures: Figures;
  /** The part of it that names an item or a placement. */
  items: Map<string, ItemTotal> | null;
}

type Counted = Pick<Charge, 'advertiserId' | 'event' | 'outcome' | 'promo' | 'billingMonth'>;

/** Sums of events for each campaign and day. */
export class DailyTotals {
  /** By day first, because a batch has many campaigns and few days. */
  private readonly byDay = new Map<Day, Map<Id, DailyTotal>>();
  readonly list: DailyTotal[] = [];

  /** Starts with a copy of `earlier`, without its items. */
  constructor(
    private readonly options: { byItem: boolean },
    earlier: readonly DailyTotal[] = [],
  ) {
    for (const total of earlier) {
      const copy = { ...total, figures: { ...total.figures }, items: null };
      this.totalsOn(total.day).set(total.campaignId, copy);
      this.list.push(copy);
    }
  }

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

  private totalOf({
    advertiserId,
    event: { campaignId },
    outcome: { day },
    billingMonth,
  }: Counted): DailyTotal {
    return entryOf(this.totalsOn(day), campaignId, () => {
      const total = {
        advertiserId,
        campaignId,
        day,
        billingMonth,
        figures: noFigures(),
        items: null,
      };
      this.list.push(total);
      return total;
    });
  }

  private totalsOn(day: Day): Map<Id, DailyTotal> {
    return entryOf(this.byDay, day, () => new Map<Id, DailyTotal>());
  }
}

export interface CurrencyTotal {
  readonly currency: string;
  readonly day: Day;
  readonly figures: Figures;
}

/** Adds up several advertisers' totals, for each currency and day. */
export function sumByCurrency(
  advertisers: readonly { account: { currency: string }; totals: readonly DailyTotal[] }[],
): CurrencyTotal[] {
  const sums = new Map<string, CurrencyTotal>();
  for (const {
    account: { currency },
    totals,
  } of advertisers) {
    for (const { day, figures } of totals) {
      const sum = entryOf(sums, currency + day, () => ({ currency, day, figures: noFigures() }));
      addTo(sum.figures, figures);
    }
  }
  return [...sums.values()];
}

export function addTo(sum: Figures, added: Figures): void {
  sum.impressions += added.impressions;
  sum.clicks += added.clicks;
  sum.conversions += added.conversions;
  sum.units += added.units;
  sum.billed += added.billed;
  sum.promo += added.promo;
  sum.reversed += added.reversed;
  sum.reversedEvents += added.reversedEvents;
  sum.absorbed += added.absorbed;
  sum.sales += added.sales;
}

function noFigures(): Figures {
  return {
    impressions: 0,
    clicks: 0,
    conversions: 0,
    units: 0,
    billed: 0n,
    promo: 0n,
    reversed: 0n,
    reversedEvents: 0,
    absorbed: 0n,
    sales: 0n,
  };
}

const COUNTER = { impression: 'impressions', click: 'clicks', conversion: 'conversions' } as const;

function count(figures: Figures, { event, outcome, promo }: Counted): void {
  figures[COUNTER[event.kind]] += event.quantity;
  if (outcome.billed > 0n) figures.units += event.quantity;
  figures.billed += outcome.billed;
  figures.promo += promo;
  figures.absorbed += outcome.absorbed;
  if (event.kind === 'conversion') figures.sales += event.value ?? 0n;
}
