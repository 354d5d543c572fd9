import {
  InvalidError,
  parseFields,
  parsePositiveAmount,
  sameFields,
  type Author,
  type DecimalInput,
  type Id,
  type Money,
  type Month,
} from '@adtill/kernel';
import type { StopReason } from '../../payments.events';
import { parseChargeAmount } from './card-amounts';

/** A last guard against a run of small charges, whatever the monthly limit allows. */
const MAX_TOP_UPS_A_DAY = 10;

interface TopUpTerms {
  /** The card is charged when the available funds are less than this. */
  readonly below: Money;
  readonly amount: Money;
  readonly monthlyLimit: Money;
}

export type TopUpDraft = { readonly [Field in keyof TopUpTerms]: DecimalInput };

/** How many of each the advertiser has had in billing. They only ever grow. */
export interface RefundsAndWriteOffs {
  readonly refunds: number;
  readonly writeOffs: number;
}

/** An advertiser's consent. Its counts are those of the moment at which it was given. */
export interface AutoTopUp extends TopUpTerms, RefundsAndWriteOffs {
  readonly advertiserId: Id;
  readonly currency: string;
  /** The address at which it was given. A copy of the database that runs elsewhere charges nobody. */
  readonly site: string;
  readonly consentedBy: string;
  readonly consentedByName: string | null;
  readonly consentedAt: Date;
  readonly stopReason: StopReason | null;
  readonly stopMessage: string | null;
  /** The highest balance since the last top-up. Null once funds have reached the line again. */
  readonly peakBalance: Money | null;
  /** The last month in which the advertiser was told that it had reached its limit. */
  readonly limitNoticeMonth: Month | null;
}

export interface Funds {
  readonly available: Money;
  readonly balance: Money;
  readonly isSuspended: boolean;
}

/** Of the advertiser's automatic top-ups. */
export interface TopUpUsage {
  readonly chargedThisMonth: Money;
  readonly attemptsInLastDay: number;
}

export const WAITING_REASONS = [
  'other_address',
  'suspended',
  'unspent',
  'monthly_limit',
  'daily_limit',
] as const;
export type WaitingReason = (typeof WAITING_REASONS)[number];

const STOP_MESSAGES: Readonly<Record<StopReason, string>> = {
  declined: 'The card was declined.',
  refund: 'Money was refunded.',
  dispute: 'A card payment was disputed.',
  write_off: 'An invoice was written off.',
};

export function parseTopUpTerms(draft: TopUpDraft, currency: string): TopUpTerms {
  const terms = parseFields({
    below: () => parsePositiveAmount(draft.below, currency),
    amount: () => parseChargeAmount(draft.amount, currency),
    monthlyLimit: () => parsePositiveAmount(draft.monthlyLimit, currency),
  });
  if (terms.monthlyLimit < terms.amount)
    throw InvalidError.field('monthly_limit', 'must be at least the amount of one top-up');
  return terms;
}

/** Repeating a consent that still holds changes nothing, so a retried request causes no charge. */
export function consentTo(
  given: TopUpTerms & RefundsAndWriteOffs & Pick<AutoTopUp, 'advertiserId' | 'currency' | 'site'>,
  present: AutoTopUp | null,
  author: Author,
  now: Date,
): AutoTopUp {
  if (present?.stopReason === null && sameFields(given, present)) return present;
  return {
    ...given,
    consentedBy: author.actor,
    consentedByName: author.name ?? null,
    consentedAt: now,
    stopReason: null,
    stopMessage: null,
    peakBalance: null,
    limitNoticeMonth: null,
  };
}

export function stopped(topUp: AutoTopUp, reason: StopReason, message: string | null): AutoTopUp {
  return { ...topUp, stopReason: reason, stopMessage: message ?? STOP_MESSAGES[reason] };
}

/** Why the consent no longer holds, by what billing has booked since it was given. */
export function stopReasonIn(topUp: AutoTopUp, now: RefundsAndWriteOffs): StopReason | null {
  if (now.writeOffs > topUp.writeOffs) return 'write_off';
  return now.refunds > topUp.refunds ? 'refund' : null;
}

export function withFunds(topUp: AutoTopUp, { available, balance }: Funds): AutoTopUp {
  if (topUp.peakBalance === null) return topUp;
  if (available >= topUp.below) return { ...topUp, peakBalance: null };
  return balance > topUp.peakBalance ? { ...topUp, peakBalance: balance } : topUp;
}

/**
 * A top-up may leave funds below the line, as when it goes to pay a debt. The next one then waits
 * until half of its amount has been spent, so that only spending can cause another charge.
 */
export function isUnspent({ peakBalance, amount }: AutoTopUp, { balance }: Funds): boolean {
  return peakBalance !== null && (peakBalance - balance) * 2n < amount;
}

/** What rules a charge out, both when it is decided and just before it is made. */
export function obstacleTo(
  topUp: AutoTopUp,
  funds: Funds,
  site: string,
): 'other_address' | 'enough_funds' | 'suspended' | null {
  if (topUp.site !== site) return 'other_address';
  if (funds.available >= topUp.below) return 'enough_funds';
  return funds.isSuspended ? 'suspended' : null;
}

export function decideTopUp(
  topUp: AutoTopUp,
  funds: Funds,
  usage: TopUpUsage,
  site: string,
): 'charge' | 'enough_funds' | WaitingReason {
  const obstacle = obstacleTo(topUp, funds, site);
  if (obstacle) return obstacle;
  if (isUnspent(topUp, funds)) return 'unspent';
  if (usage.chargedThisMonth + topUp.amount > topUp.monthlyLimit) return 'monthly_limit';
  return usage.attemptsInLastDay >= MAX_TOP_UPS_A_DAY ? 'daily_limit' : 'charge';
}

export function afterCharging(topUp: AutoTopUp, { balance }: Funds): AutoTopUp {
  return { ...topUp, peakBalance: balance + topUp.amount };
}

/** False if the consent was given anew after a pending top-up began, perhaps on other terms. */
export function hasJustCharged({ peakBalance }: AutoTopUp): boolean {
  return peakBalance !== null;
}
