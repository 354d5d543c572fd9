import { least, type Id, type Money } from '@adtill/kernel';
import {
  shortfall,
  type Allowance,
  type Campaign,
  type DeliveryReason,
  type ScheduleReason,
} from '../../../billing/src/campaigns/domain/campaign';
import { unitCost, type PricingModel, type Revision } from '../../../billing/src/campaigns/domain/terms';
import type { Account } from '../../../billing/src/ledger/domain/account';
import { isAheadOfPace } from './pacing';

/** All that decides whether an ad may be shown, but for its price. */
interface Grounds {
  readonly pricingModel: PricingModel;
  readonly revision: Revision;
  readonly offSchedule: ScheduleReason | null;
  readonly allowance: Allowance;
  readonly isPaced: boolean;
}

/** Whether a campaign may be shown at one moment, and under which terms. */
export interface Verdict extends Grounds {
  readonly campaignId: Id;
  readonly advertiserId: Id;
  readonly currency: string;
  readonly at: Date;
  /** Null if it may, at its rate. */
  readonly reason: DeliveryReason | 'paced' | null;
  /** The least of what the total budget, today's budget and the funds still allow. */
  readonly remaining: Money;
}

export function verdictOn(campaign: Campaign, account: Account, at: Date): Verdict {
  const today = account.today(at);
  const revision = campaign.history.present;
  const grounds = {
    pricingModel: campaign.pricingModel,
    revision,
    offSchedule: campaign.offScheduleBy(revision, at, today),
    allowance: campaign.allowanceOn(today, revision.terms, account.available(at)),
    isPaced: isAheadOfPace(campaign, account.calendar, at),
  };
  return {
    campaignId: campaign.id,
    advertiserId: account.id,
    currency: account.currency,
    at,
    reason: reasonAtPrice(grounds, null),
    remaining: grounds.allowance.amount,
    ...grounds,
  };
}

/**
 * Why an ad may not be shown at `price`, by default the rate; null if it may. No more than the rate
 * is ever billed, so no more has to be covered.
 */
export function reasonAtPrice(verdict: Grounds, price: Money | null): Verdict['reason'] {
  const { rate } = verdict.revision.terms;
  return (
    verdict.offSchedule ??
    shortfall(verdict.allowance, unitCost(verdict.pricingModel, least(price ?? rate, rate))) ??
    (verdict.isPaced ? 'paced' : null)
  );
}
