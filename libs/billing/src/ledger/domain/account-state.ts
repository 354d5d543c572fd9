import type { Day, Id, Money, Month } from '@adtill/kernel';
import { UNFUNDED, type FundsAlertState } from './funds-alerts';
import type { Grant } from './grants';
import { HUNDRED_PER_CENT } from './tax';
import { NO_TAX_CHOSEN, taxSetAside, type TaxSchedule } from './tax-schedule';

export interface AccountState extends TaxSchedule {
  readonly advertiserId: Id;
  readonly currency: string;
  readonly timeZone: string;
  /** How far below zero the balance may go; zero for a prepaid advertiser. */
  readonly creditLimit: Money;
  readonly balance: Money;
  /** Charges and fees whose tax is still to come. */
  readonly uninvoiced: Money;
  readonly grants: readonly Grant[];
  /** This month and all before it take no more charges. */
  readonly closedThrough: Month | null;
  /** Invoiced events of this month and before may be in files only. Null if none are. */
  readonly archivedThrough: Month | null;
  /** A copy of the books' lock, so that locking the account reads it. */
  readonly lockedThrough: Day | null;
  /** A copy of the seller's, for the same reason. Events of earlier days are rejected. */
  readonly booksStartOn: Day | null;
  readonly lastPosting: number;
  readonly alertState: FundsAlertState;
  /** The operator's stop on all of the advertiser's campaigns. Money still moves. */
  readonly suspension: { readonly reason: string; readonly since: Date } | null;
  readonly deleted: boolean;
}

/** A new account. */
export const UNTOUCHED: Omit<AccountState, 'advertiserId' | 'currency' | 'timeZone'> = {
  ...NO_TAX_CHOSEN,
  creditLimit: 0n,
  balance: 0n,
  uninvoiced: 0n,
  grants: [],
  closedThrough: null,
  archivedThrough: null,
  lockedThrough: null,
  booksStartOn: null,
  lastPosting: 0,
  alertState: UNFUNDED,
  suspension: null,
  deleted: false,
};

/** Balance plus credit limit, less the tax set aside. Scaled by `HUNDRED_PER_CENT` to avoid rounding. */
export function headroomOf(state: AccountState): bigint {
  const { balance, creditLimit, uninvoiced } = state;
  return (balance + creditLimit) * HUNDRED_PER_CENT - taxSetAside(state, uninvoiced);
}
