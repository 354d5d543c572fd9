import { least, type Money } from '@adtill/kernel';
import { highestPrice, type Verdict } from '../../domain/verdict';

/** Why an offer takes no part in an auction. */
type Exclusion = 'not_eligible' | 'below_floor';

/** The higher of the rate card's and the request's. Zero is no floor, or a lone bidder would pay nothing. */
export function floorOf(rateCard: Money | null, requested: Money | null): Money {
  const [a, b] = [rateCard ?? 0n, requested ?? 0n];
  return a > b ? a : b;
}

/** What an offer counts for, given the campaign's `highestPrice`; null if it takes no part. */
export function amountOf(
  offered: Money | null,
  rate: Money,
  highest: Money | null,
  floor: Money,
): Money | null {
  if (highest === null) return null;
  const amount = offered === null ? highest : least(offered, highest);
  // With no floor, the last cent of a budget would buy a whole click and set the others' prices.
  const lowest = floor === 0n ? least(offered ?? rate, rate) : floor;
  return amount < lowest ? null : amount;
}

/** Why an offer takes no part: its bid is below the floor, or else its campaign may not run. */
export function exclusionOf(offered: Money | null, verdict: Verdict, floor: Money): Exclusion {
  const { rate } = verdict.campaign;
  const isTooLow = highestPrice(verdict) !== null && least(offered ?? rate, rate) < floor;
  return isTooLow ? 'below_floor' : 'not_eligible';
}
