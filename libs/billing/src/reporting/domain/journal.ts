import { minorUnit, roundDown, sum, type Day, type Id, type Money } from '@adtill/kernel';
import {
  LEDGER_ACCOUNTS,
  type Entries,
  type LedgerAccount,
  type PostingKind,
} from '../../ledger/domain/posting';

/** These postings are too many or too small to export singly, so they are summed by day and currency. */
export const SUMMED_KINDS: readonly PostingKind[] = ['charge', 'write_off'];

export interface JournalEntry {
  readonly id: string;
  readonly date: Day;
  readonly kind: PostingKind;
  /** Null in a summed entry, as are the advertiser's id and name. */
  readonly reference: string | null;
  readonly advertiserId: Id | null;
  readonly advertiserName: string | null;
  readonly currency: string;
  readonly entries: Entries;
}

/** Debits are positive and credits negative. */
interface JournalLine {
  readonly account: LedgerAccount;
  readonly exact: Money;
  readonly rounded: Money;
}

/** The `rounding` account takes what is needed for the rounded amounts to balance as well. */
export function journalLines(entries: Entries, currency: string): JournalLine[] {
  const round = (account: LedgerAccount): Money => nearest(entries[account] ?? 0n, currency);
  const excess = sum(LEDGER_ACCOUNTS, round);
  return LEDGER_ACCOUNTS.map((account) => ({
    account,
    exact: entries[account] ?? 0n,
    rounded: round(account) - (account === 'rounding' ? excess : 0n),
  })).filter(({ exact, rounded }) => exact !== 0n || rounded !== 0n);
}

/** A half goes away from zero, so that a debit and its equal credit stay equal. */
function nearest(amount: Money, currency: string): Money {
  if (amount < 0n) return -nearest(-amount, currency);
  return roundDown(amount + minorUnit(currency) / 2n, currency);
}
