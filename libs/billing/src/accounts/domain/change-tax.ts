import {
  addMonths,
  ConflictError,
  InvalidError,
  monthOf,
  optional,
  parseFields,
  parseMonth,
  parseName,
  patched,
  sameFields,
  type DecimalInput,
  type Month,
} from '@adtill/kernel';
import { exactAmountOf, type BillableMonth } from '../../invoicing/domain/lines';
import type { Seller } from '../../invoicing/domain/seller';
import { hasForeignVatId, taxTreatmentOf } from '../../invoicing/domain/tax-treatment';
import type { Account } from '../../ledger/domain/account';
import type { Buyer } from '../../ledger/domain/buyer';
import { parseTaxRate, type TaxCategory } from '../../ledger/domain/tax';
import {
  chosenCategory,
  isChosen,
  taxSetAside,
  withUninvoiced,
  type EarlierTax,
  type TaxChoice,
  type TaxSchedule,
} from '../../ledger/domain/tax-schedule';

/** These limits catch a mistyped year, and keep the schedule short. */
const MAX_MONTHS_BACK = 120;
const MAX_MONTHS_AHEAD = 24;

export interface TaxChanges {
  readonly taxCategory?: TaxCategory | null;
  readonly taxRate?: DecimalInput | null;
  readonly taxExemptionReason?: string | null;
  /** If absent, the latest choice is corrected. If null, it holds for every month. */
  readonly taxRateFrom?: string | null;
}

/** Whether the change can divide what is not yet invoiced among periods in a new way. */
export function isDated({ taxRateFrom }: TaxChanges): boolean {
  return taxRateFrom !== undefined;
}

/** For a dated change, `openMonths` must hold all that is not yet invoiced. */
export function changeTax(
  account: Account,
  changes: TaxChanges,
  openMonths: readonly BillableMonth[],
  now: Date,
): void {
  const before = account.state;
  const { taxRateFrom: from, ...choice } = parseChanges(
    before,
    changes,
    monthOf(account.today(now)),
  );
  assertConsistent(choice);
  const earlierTax = isDated(changes)
    ? withShares(periodsBefore(from, before, changes), openMonths)
    : before.earlierTax;
  account.setTax(merged({ ...choice, earlierTax }));
  // Tax that the law asks for is never refused, and what the funds do not cover becomes due. A
  // correction is, because it may be a change of rate that lacks its date.
  const isCorrectedUp = isChosen(before) && from === null && choice.taxRate > before.taxRate;
  const { uninvoiced } = before;
  const addsTax = taxSetAside(account.state, uninvoiced) > taxSetAside(before, uninvoiced);
  if (isCorrectedUp && addsTax && account.isPastLimit) {
    throw new ConflictError(
      'tax_not_covered',
      'The funds do not cover this tax rate on the spend that is not yet invoiced. Give the month from which it applies',
    );
  }
}

/** Whether some month of an account in the seller's country waits for finance to choose. */
export function lacksDomesticTreatment(schedule: TaxSchedule, seller: Seller): boolean {
  const buyer = { country: seller.country, taxId: null };
  return [schedule, ...schedule.earlierTax].some(
    (choice) => taxTreatmentOf(choice, buyer, seller) === null,
  );
}

/** Gives `choice` to each period for which nobody has chosen. */
export function fillUnchosen(schedule: TaxSchedule, choice: TaxChoice): TaxSchedule {
  const filled = (period: TaxChoice): TaxChoice => (isChosen(period) ? choiceIn(period) : choice);
  const earlierTax = schedule.earlierTax.map((period) => ({ ...period, ...filled(period) }));
  return merged({ ...filled(schedule), earlierTax });
}

export function assertReverseChargeable(
  choice: TaxChoice,
  buyer: Buyer,
  seller: Seller | null,
): void {
  if (choice.taxCategory !== 'reverse_charge' || hasForeignVatId(buyer, seller)) return;
  throw InvalidError.field(
    'tax_id',
    buyer.taxId === null
      ? 'is required when tax_category is reverse_charge'
      : 'must be a VAT id of another country than the seller’s for reverse charge, such as FR12345678901',
  );
}

function parseChanges(
  present: TaxChoice,
  changes: TaxChanges,
  thisMonth: Month,
): TaxChoice & { taxRateFrom: Month | null } {
  const taxCategory = patched(present.taxCategory, changes.taxCategory, (category) => category);
  const keptReason = taxCategory === 'exempt' ? present.taxExemptionReason : null;
  return parseFields({
    taxCategory: () => taxCategory,
    taxRate: () => patched(present.taxRate, changes.taxRate, (rate) => parseTaxRate(rate ?? 0)),
    taxExemptionReason: () =>
      patched(keptReason, changes.taxExemptionReason, (reason) => optional(reason, parseName)),
    taxRateFrom: () => optional(changes.taxRateFrom, (month) => parseFirstMonth(month, thisMonth)),
  });
}

function parseFirstMonth(value: string, thisMonth: Month): Month {
  const month = parseMonth(value);
  const earliest = addMonths(thisMonth, -MAX_MONTHS_BACK);
  const latest = addMonths(thisMonth, MAX_MONTHS_AHEAD);
  if (month < earliest || month > latest)
    throw new InvalidError(`must be a month from ${earliest} to ${latest}`);
  return month;
}

function assertConsistent({ taxCategory, taxRate, taxExemptionReason }: TaxChoice): void {
  if (taxCategory !== null && taxCategory !== 'standard' && taxRate > 0n)
    throw InvalidError.field('tax_rate', `must be 0 when tax_category is ${taxCategory}`);
  if (taxCategory === 'exempt' && taxExemptionReason === null)
    throw InvalidError.field('tax_exemption_reason', 'is required when tax_category is exempt');
  if (taxCategory !== 'exempt' && taxExemptionReason !== null)
    throw InvalidError.field('tax_exemption_reason', 'is only for the tax_category exempt');
}

/** What stays of the schedule when a choice takes every month from `from` on. */
function periodsBefore(
  from: Month | null,
  schedule: TaxSchedule,
  changes: TaxChanges,
): EarlierTax[] {
  if (from === null) return [];
  const through = addMonths(from, -1);
  const { earlierTax } = schedule;
  const { taxCategory, taxRate, taxExemptionReason } = changes;
  // A month alone moves the start of the latest choice, so the one before it fills any gap.
  const isMove = [taxCategory, taxRate, taxExemptionReason].every((given) => given === undefined);
  const last =
    earlierTax.find((period) => period.through >= through) ??
    (isMove ? earlierTax.at(-1) : null) ??
    schedule;
  const kept = earlierTax.filter((period) => period.through < through && period !== last);
  return [...kept, { ...choiceIn(last), through, uninvoiced: 0n }];
}

function withShares(
  periods: readonly EarlierTax[],
  openMonths: readonly BillableMonth[],
): readonly EarlierTax[] {
  return openMonths.reduce<readonly EarlierTax[]>(
    (shared, open) => withUninvoiced(shared, open.month, exactAmountOf(open)),
    periods.map((period) => ({ ...period, uninvoiced: 0n })),
  );
}

/** A change that is taken back leaves no period behind. */
function merged(schedule: TaxSchedule): TaxSchedule {
  const previous = schedule.earlierTax.at(-1);
  if (!previous || !sameFields(meaningOf(previous), meaningOf(schedule))) return schedule;
  return merged({ ...schedule, earlierTax: schedule.earlierTax.slice(0, -1) });
}

function meaningOf(choice: TaxChoice): TaxChoice {
  return { ...choiceIn(choice), taxCategory: chosenCategory(choice) };
}

function choiceIn({ taxCategory, taxRate, taxExemptionReason }: TaxChoice): TaxChoice {
  return { taxCategory, taxRate, taxExemptionReason };
}
