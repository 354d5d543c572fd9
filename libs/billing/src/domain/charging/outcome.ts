import { least, type Calendar, type Day, type Money } from '@adtill/kernel';
import type { Campaign, DeliveryReason } from '../campaigns/campaign';
import type { PricingModel } from '../campaigns/terms';
import type { AdEvent, EventKind } from './ad-event';

export type AbsorbReason = DeliveryReason | 'above_rate';

/** How an event was judged. It is final: nothing judges the event again. */
export interface Outcome {
  /** The advertiser's day of `occurredAt`. */
  readonly day: Day;
  /** The revision of the terms that priced it. */
  readonly revision: number;
  readonly billed: Money;
  /** The part of the cost that the operator bears. */
  readonly absorbed: Money;
  readonly reason: AbsorbReason | null;
}

export const PAID_KIND: Readonly<Record<PricingModel, EventKind>> = {
  cpm: 'impression',
  cpc: 'click',
  cpa: 'conversion',
};

/** The charging rules, which docs/charging.md spells out. Changes nothing. */
export function judge(
  event: AdEvent,
  campaign: Campaign,
  calendar: Calendar,
  funds: Money,
): Outcome {
  const { history, pricingModel } = campaign;
  const day = calendar.dayOf(event.occurredAt);
  const servedAt = event.servedAt ?? event.occurredAt;
  const served = event.servedByRevision
    ? history.numbered(event.servedByRevision)
    : history.inForceAt(servedAt);
  const { rate } = served.terms;
  const price = event.price ?? rate;
  const cost = costOf(event, pricingModel, price);
  const outcome = (billed: Money, reason: AbsorbReason): Outcome => ({
    day,
    revision: served.number,
    billed,
    absorbed: cost - billed,
    reason: billed < cost ? reason : null,
  });

  const offSchedule = campaign.offScheduleBy(
    served,
    servedAt,
    event.servedAt ? calendar.dayOf(servedAt) : day,
  );
  if (offSchedule) return outcome(0n, offSchedule);

  const atRate = costOf(event, pricingModel, least(price, rate));
  const allowance = campaign.allowanceOn(
    day,
    history.inForceAt(event.occurredAt).terms.budgetDaily,
    funds,
  );
  return allowance.amount < atRate
    ? outcome(allowance.amount, allowance.reason)
    : outcome(atRate, 'above_rate');
}

function costOf({ kind, quantity }: AdEvent, pricingModel: PricingModel, price: Money): Money {
  if (kind !== PAID_KIND[pricingModel]) return 0n;
  const cost = price * BigInt(quantity);
  // A price has six decimals and money nine, so this leaves no remainder.
  return pricingModel === 'cpm' ? cost / 1000n : cost;
}
