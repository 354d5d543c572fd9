import { InvalidError, isSpecialDeal, type FieldProblem, type Money } from '@adtill/kernel';
import type { CampaignSettings } from './campaign-settings';
import type { Floor } from './floor';

/**
 * A campaign that is free, or below the rate card, was agreed for its budgets, dates and items, so
 * the advertiser may only narrow them. The rate that counts is the one after the change: paying the
 * card's price ends the deal.
 */
export function assertDealNotExtended(
  before: CampaignSettings,
  after: CampaignSettings,
  floor: Floor | null,
): void {
  if (!isSpecialDeal(after.rate, floor)) return;
  const problems: FieldProblem[] = [];
  const refuse = (field: string, change: string): void => {
    problems.push({ path: [field], detail: operatorOnly(change, after.rate) });
  };
  if (isRaised(before.budgetTotal, after.budgetTotal)) refuse('budget_total', 'raised or cleared');
  if (isRaised(before.budgetDaily, after.budgetDaily)) refuse('budget_daily', 'raised or cleared');
  if (after.startsOn < before.startsOn) refuse('starts_on', 'moved earlier');
  if (isRaised(before.endsOn, after.endsOn)) refuse('ends_on', 'moved later or cleared');
  if (after.allItems && !before.allItems) refuse('all_items', 'set');
  if (problems.length > 0) throw new InvalidError(problems);
}

export function assertItemsMayBeAdded({ rate }: CampaignSettings, floor: Floor | null): void {
  if (isSpecialDeal(rate, floor)) throw InvalidError.field('items', operatorOnly('added', rate));
}

function operatorOnly(change: string, rate: Money): string {
  const because = rate === 0n ? 'the campaign is free' : 'the rate is below the rate card';
  return `can be ${change} only by the operator, as ${because}`;
}

/** Null is no limit. */
function isRaised<Limit extends bigint | string>(
  before: Limit | null,
  after: Limit | null,
): boolean {
  return before !== null && (after === null || after > before);
}
