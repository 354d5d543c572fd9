import {
  PAID_KIND,
  unitCost,
  type Calendar,
  type Day,
  type DeliveryReason,
  type Money,
  type PricingModel,
} from '@adtill/kernel';
import type { Budgets } from '../../campaigns/domain/budgets';
import type { Campaign } from '../../campaigns/domain/campaign';
import { graceTermsOf } from '../../campaigns/domain/grace';
import type { Revision, TermsHistory } from '../../campaigns/domain/terms';
import type { AdEvent } from './ad-event';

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

/** The charging rules, which docs/finance/charging.md spells out. Changes nothing. */
export function judge(
  event: AdEvent,
  campaign: Campaign,
  calendar: Calendar,
  funds: Money,
): Outcome {
  const { history, pricingModel } = campaign;
  const day = calendar.dayOf(event.occurredAt);
  const servedAt = event.servedAt ?? event.occurredAt;
  const servedOn = event.servedAt ? calendar.dayOf(servedAt) : day;
  const served = servingRevision(event, campaign, servedOn);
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

  const offSchedule = campaign.offScheduleBy(served, servedAt, servedOn);
  if (offSchedule) return outcome(0n, offSchedule);

  const atRate = price > rate ? costOf(event, pricingModel, rate) : cost;
  const allowance = campaign.allowanceOn(day, capsOf(event, served, history), funds);
  return allowance.amount < atRate
    ? outcome(allowance.amount, allowance.reason)
    : outcome(atRate, 'above_rate');
}

/** The grace applies only where the event shows that its ad went out under the earlier terms. */
function servingRevision(event: AdEvent, campaign: Campaign, servedOn: Day): Revision {
  const { history } = campaign;
  const { servedByRevision, servedAt, price } = event;
  if (servedByRevision) return history.numbered(servedByRevision);
  const inForce = history.inForceAt(servedAt ?? event.occurredAt);
  const before = servedAt && graceTermsOf(history, inForce, servedAt);
  if (!before) return inForce;
  const { rate } = inForce.terms;
  const wasStopped = campaign.offScheduleBy(inForce, servedAt, servedOn) !== null;
  const wasDearer = price !== null && price > rate && before.terms.rate > rate;
  return wasStopped || wasDearer ? before : inForce;
}

/**
 * The highest budgets since the ad was served, so that a cut spares no ad. Those of serving and of
 * now would not do: ads served under a higher budget in between may have used up both.
 */
function capsOf(event: AdEvent, served: Revision, history: TermsHistory): Budgets {
  const { present } = history;
  const predatesCampaign =
    !event.servedByRevision &&
    (event.servedAt ?? event.occurredAt).getTime() < served.effectiveAt.getTime();
  return {
    budgetTotal: history.highestBudgets(predatesCampaign ? present : served, present).budgetTotal,
    budgetDaily: history.highestBudgets(served, history.inForceAt(event.occurredAt)).budgetDaily,
  };
}

function costOf({ kind, quantity }: AdEvent, pricingModel: PricingModel, price: Money): Money {
  if (kind !== PAID_KIND[pricingModel]) return 0n;
  const cost = unitCost(pricingModel, price);
  return quantity === 1 ? cost : cost * BigInt(quantity);
}
