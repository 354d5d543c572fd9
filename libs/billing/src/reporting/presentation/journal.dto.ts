import { flatMapBatches, formatMoney, type Batches } from '@adtill/kernel';
import { Field, reportColumnsOf, ReportResponse, type Report } from '@adtill/platform';
import {
  LEDGER_ACCOUNTS,
  POSTING_KINDS,
  type LedgerAccount,
  type PostingKind,
} from '../../ledger/domain/posting';
import { journalLines, type JournalEntry } from '../domain/journal';

const NULLABLE = { nullable: true };

class JournalRowResponse {
  @Field('text', { description: 'The same in every export. An entry’s rows balance.' })
  entry_id!: string;
  @Field('date') date!: string;
  @Field(POSTING_KINDS) kind!: PostingKind;
  @Field('text', NULLABLE) reference!: string | null;
  @Field('id', { ...NULLABLE, description: 'Null for a day’s charges or write-offs.' })
  advertiser_id!: string | null;
  @Field('text', NULLABLE) advertiser_name!: string | null;
  @Field('text') currency!: string;
  @Field(LEDGER_ACCOUNTS) account!: LedgerAccount;
  @Field('amount', { ...NULLABLE, description: 'Exact, as is the credit.' }) debit!: string | null;
  @Field('amount', NULLABLE) credit!: string | null;
  @Field('amount', { description: 'In whole minor units; a credit is negative.' }) rounded!: string;
}

export class JournalResponse extends ReportResponse {
  @Field(JournalRowResponse, { list: true }) data!: JournalRowResponse[];
}

export function showJournal(entries: Batches<JournalEntry>): Report<JournalRowResponse> {
  return { columns: reportColumnsOf(JournalRowResponse), rows: flatMapBatches(entries, showEntry) };
}

function showEntry({ currency, ...entry }: JournalEntry): JournalRowResponse[] {
  return journalLines(entry.entries, currency).map(({ account, exact, rounded }) => ({
    entry_id: entry.id,
    date: entry.date,
    kind: entry.kind,
    reference: entry.reference,
    advertiser_id: entry.advertiserId,
    advertiser_name: entry.advertiserName,
    currency,
    account,
    debit: exact < 0n ? null : formatMoney(exact, currency),
    credit: exact < 0n ? formatMoney(-exact, currency) : null,
    rounded: formatMoney(rounded, currency),
  }));
}
