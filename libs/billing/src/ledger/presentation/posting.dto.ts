import { atLeastZero, formatMoney, parseWholeNumber, type Money } from '@adtill/kernel';
import { Field } from '@adtill/platform';
import {
  LEDGER_ACCOUNTS,
  POSTING_KINDS,
  type LedgerAccount,
  type Posting,
  type PostingKind,
} from '../domain/posting';

export function parsePostingNumber(text: string): string {
  return String(parseWholeNumber(Number(text), 1, Number.MAX_SAFE_INTEGER));
}

export class EntryResponse {
  @Field(LEDGER_ACCOUNTS) account!: LedgerAccount;
  @Field('amount') debit!: string;
  @Field('amount') credit!: string;
}

export class PostingResponse {
  @Field('integer', { description: 'Counts from 1 within the advertiser, without gaps.' })
  number!: number;
  @Field(POSTING_KINDS) kind!: PostingKind;
  @Field('date', { description: 'The day that the posting counts for.' }) date!: string;
  @Field('date', { nullable: true, description: 'Its own day, if that was locked.' })
  deferred_from!: string | null;
  @Field('amount', { description: 'What it added to the balance; a charge is negative.' })
  amount!: string;
  @Field('amount') balance_after!: string;
  @Field('text') currency!: string;
  @Field('text', {
    description: 'Finance’s reference, an invoice’s number, or the id of a charge’s first event.',
  })
  reference!: string;
  @Field('id', { nullable: true }) campaign_id!: string | null;
  @Field(EntryResponse, { list: true }) entries!: EntryResponse[];
  @Field('text') actor!: string;
  @Field('instant') posted_at!: string;
}

export function showPosting(posting: Posting, currency: string): PostingResponse {
  const entry = (account: LedgerAccount): Money => posting.entries[account] ?? 0n;
  return {
    number: posting.number,
    kind: posting.kind,
    date: posting.countsOn,
    deferred_from: posting.deferredFrom,
    amount: formatMoney(-entry('receivable'), currency),
    balance_after: formatMoney(posting.balanceAfter, currency),
    currency,
    reference: posting.reference,
    campaign_id: posting.campaignId,
    entries: LEDGER_ACCOUNTS.filter((account) => entry(account) !== 0n).map((account) => ({
      account,
      debit: formatMoney(atLeastZero(entry(account)), currency),
      credit: formatMoney(atLeastZero(-entry(account)), currency),
    })),
    actor: posting.actor,
    posted_at: posting.postedAt.toISOString(),
  };
}
