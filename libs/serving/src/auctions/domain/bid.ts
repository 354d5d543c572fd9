import { affordablePrice, least, type Money } from '@adtill/kernel';
import type { Verdict } from '../../domain/verdict';

/** Why an offer takes no part in an auction. */
export type Exclusion = 'not_eligible' | 'below_floor';

/** The higher of the rate card's and the request's. Zero is no floor, or a lone bidder would pay nothing. */
export function floorOf(rateCard: Money | null, requested: Money | null): Money {
  const [a, b] = [rateCard ?? 0n, requested ?? 0n];
  return a > b ? a : b;
}

/** What an offer counts for: no more than the present rate, nor than the campaign can still afford. */
export function amountOf(
  offered: Money | null,
  { campaign, isPaced, reason }: Verdict,
  floor: Money,
): Money | Exclusion {
  if (reason !== null && (isPaced || campaign.offSchedule !== null)) return 'not_eligible';
  const wanted = offered === null ? campaign.rate : least(offered, campaign.rate);
  if (wanted < floor) return 'below_floor';
  if (reason === null || wanted === 0n) return wanted;
  const amount = least(wanted, affordablePrice(campaign.pricingModel, campaign.allowance.amount));
  return amount < floor || amount === 0n ? 'not_eligible' : amount;
}
