import type { Actor, Day, Id, Money } from '@adtill/kernel';

export const POSTING_KINDS = ['payment', 'charge'] as const;
export type PostingKind = (typeof POSTING_KINDS)[number];

/** `receivable` is what the advertiser owes; the others are the operator's side. */
export const LEDGER_ACCOUNTS = ['receivable', 'bank', 'revenue'] as const;
export type LedgerAccount = (typeof LEDGER_ACCOUNTS)[number];

/** Debits are positive and credits negative, so a posting's entries add up to zero. */
export type Entries = Readonly<Record<LedgerAccount, Money>>;

export interface PostingDraft {
  readonly kind: PostingKind;
  readonly entries: Entries;
  readonly countsOn: Day;
  readonly reference: string;
  readonly campaignId: Id | null;
  readonly actor: Actor;
  readonly postedAt: Date;
}

export interface Posting extends PostingDraft {
  readonly advertiserId: Id;
  /** Counts from 1 within the advertiser, without gaps. */
  readonly number: number;
  readonly balanceAfter: Money;
}

export function transfer(
  amount: Money,
  { debit, credit }: Record<'debit' | 'credit', LedgerAccount>,
): Entries {
  const entries = { receivable: 0n, bank: 0n, revenue: 0n };
  entries[debit] += amount;
  entries[credit] -= amount;
  return entries;
}
