import { addMonths, sum, type Money, type Month } from '@adtill/kernel';
import type { TaxCategory, TaxRate } from './tax';

/** What finance has said about an account's tax, which may be nothing. */
export interface TaxChoice {
  /** If null, a rate above zero means `standard`. */
  readonly taxCategory: TaxCategory | null;
  readonly taxRate: TaxRate;
  readonly taxExemptionReason: string | null;
}

/** A choice that holds up to and including the month `through`. */
export interface EarlierTax extends TaxChoice {
  readonly through: Month;
  /** The part of the account's uninvoiced amount that falls in this period. */
  readonly uninvoiced: Money;
}

/** The latest choice, which has no end, and those before it. */
export interface TaxSchedule extends TaxChoice {
  /** Oldest first. Most accounts have none. */
  readonly earlierTax: readonly EarlierTax[];
}

export const NO_TAX_CHOSEN: TaxSchedule = {
  taxCategory: null,
  taxRate: 0n,
  taxExemptionReason: null,
  earlierTax: [],
};

export function chosenCategory({ taxCategory, taxRate }: TaxChoice): TaxCategory | null {
  return taxCategory ?? (taxRate > 0n ? 'standard' : null);
}

export function isChosen(choice: TaxChoice): boolean {
  return chosenCategory(choice) !== null;
}

export function choiceFor(schedule: TaxSchedule, month: Month): TaxChoice {
  return schedule.earlierTax.find(({ through }) => month <= through) ?? schedule;
}

/** The first month of the latest choice. Null if it holds for every month. */
export function latestChoiceFrom({ earlierTax }: TaxSchedule): Month | null {
  const previous = earlierTax.at(-1);
  return previous ? addMonths(previous.through, 1) : null;
}

/** The most that a new charge can be taxed, since an event may fall in any open month. */
export function highestOpenRate(schedule: TaxSchedule, closedThrough: Month | null): TaxRate {
  let highest = schedule.taxRate;
  for (const { through, taxRate } of schedule.earlierTax)
    if (through > (closedThrough ?? '') && taxRate > highest) highest = taxRate;
  return highest;
}

/** The tax to come on `uninvoiced`, each part at its month's rate. Scaled by `HUNDRED_PER_CENT`. */
export function taxSetAside({ taxRate, earlierTax }: TaxSchedule, uninvoiced: Money): bigint {
  const difference = sum(earlierTax, (earlier) => earlier.uninvoiced * (earlier.taxRate - taxRate));
  return uninvoiced * taxRate + difference;
}

/** Adds `amount` to the period that has `month`, if that is an earlier one. */
export function withUninvoiced(
  earlierTax: readonly EarlierTax[],
  month: Month,
  amount: Money,
): readonly EarlierTax[] {
  const period = earlierTax.find(({ through }) => month <= through);
  if (!period) return earlierTax;
  return earlierTax.map((each) =>
    each === period ? { ...each, uninvoiced: each.uninvoiced + amount } : each,
  );
}
