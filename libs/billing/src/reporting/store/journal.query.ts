import { fromDecimal, type Day, type Id, type Period } from '@adtill/kernel';
import { identifier, joinSql, sql, type Sql } from '@adtill/platform';
import { LEDGER_ACCOUNTS, type LedgerAccount, type PostingKind } from '../../ledger/domain/posting';
import { accounts, buyers } from '../../ledger/store/account.table';
import { readablePostings } from '../../ledger/store/posting.table';
import { SUMMED_KINDS, type JournalEntry } from '../domain/journal';
import { within } from './conditions';

export interface JournalRow extends Record<LedgerAccount, string> {
  id: string;
  counts_on: Day;
  kind: PostingKind;
  reference: string | null;
  advertiser_id: Id | null;
  name: string | null;
  currency: string;
}

/**
 * An entry's id comes from its posting, or its kind, currency and day, so it is the same in every
 * export.
 */
export function journalQuery(period: Period): Sql {
  const amounts = LEDGER_ACCOUNTS.map(identifier);
  const sums = amounts.map((amount) => sql`sum(${amount})`);
  const inPeriod = within(sql`counts_on`, period);
  return sql`
    SELECT concat(advertiser_id, '-', number) AS id, counts_on, currency, kind,
      advertiser_id, number, name, reference, ${joinSql(amounts, ', ')}
    FROM ${readablePostings} postings JOIN ${accounts} USING (advertiser_id) JOIN ${buyers} USING (advertiser_id)
    WHERE kind <> ALL (${SUMMED_KINDS}) AND ${inPeriod}
    UNION ALL
    SELECT concat(kind, '-', currency, '-', to_char(counts_on, 'YYYY-MM-DD')), counts_on, currency, kind,
      NULL, NULL, NULL, NULL, ${joinSql(sums, ', ')}
    FROM ${readablePostings} postings JOIN ${accounts} USING (advertiser_id)
    WHERE kind = ANY (${SUMMED_KINDS}) AND ${inPeriod}
    GROUP BY counts_on, currency, kind
    ORDER BY counts_on, currency, advertiser_id, number, kind`;
}

export function toJournalEntry(row: JournalRow): JournalEntry {
  return {
    id: row.id,
    date: row.counts_on,
    kind: row.kind,
    reference: row.reference,
    advertiserId: row.advertiser_id,
    advertiserName: row.name,
    currency: row.currency,
    entries: Object.fromEntries(
      LEDGER_ACCOUNTS.map((account) => [account, fromDecimal(row[account])]),
    ),
  };
}
