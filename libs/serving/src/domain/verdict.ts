import {
  affordablePrice,
  least,
  shortfall,
  unitCost,
  type DeliveryReason,
  type Money,
} from '@adtill/kernel';
import type { Campaign } from './campaign';
import { isAheadOfPace } from './pacing';

/** Copied from the campaign, so that a plain answer waits for main memory less often. */
export interface Amounts {
  readonly currency: string;
  readonly rate: Money;
  readonly remaining: Money;
}

/** Whether a campaign may be shown. It is worked out once, for all requests that share a read. */
export interface Verdict extends Amounts {
  readonly campaign: Campaign;
  readonly isPaced: boolean;
  /** Null if it may, at its rate. */
  readonly reason: DeliveryReason | 'paced' | null;
}

export function verdictOn(campaign: Campaign): Verdict {
  const isPaced = isAheadOfPace(campaign);
  const reason = reasonAtPrice({ campaign, isPaced }, null);
  const { currency, rate, allowance } = campaign;
  return { campaign, isPaced, reason, currency, rate, remaining: allowance.amount };
}

/**
 * Why an ad may not be shown at `price`, by default the rate; null if it may. No more than the rate
 * is ever billed, so no more has to be covered.
 */
export function reasonAtPrice(
  { campaign, isPaced }: Pick<Verdict, 'campaign' | 'isPaced'>,
  price: Money | null,
): Verdict['reason'] {
  const { offSchedule, allowance, pricingModel, rate } = campaign;
  return (
    offSchedule ??
    shortfall(allowance, unitCost(pricingModel, least(price ?? rate, rate))) ??
    (isPaced ? 'paced' : null)
  );
}

/** The rate, or less if that is all it can still afford. Null if it may not be shown at any price. */
export function highestPrice({ campaign, isPaced, reason }: Verdict): Money | null {
  if (reason === null) return campaign.rate;
  if (isPaced || campaign.offSchedule !== null) return null;
  return affordablePrice(campaign.pricingModel, campaign.allowance.amount) || null;
}
