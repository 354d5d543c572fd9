import { fromDecimal, type Day, type Id, type Period } from '@adtill/kernel';
import { identifier, joinSql, sql, type Sql } from '@adtill/platform';
import { LEDGER_ACCOUNTS, type LedgerAccount, type PostingKind } from '../../ledger/domain/posting';
import { accounts, buyers } from '../../ledger/store/account.table';
import { IS_NO_CHARGE, readablePostings } from '../../ledger/store/posting.table';
import { SUMMED_KINDS, type JournalEntry } from '../domain/journal';
import { entriesOf, unsummedChanges } from './changes.query';
import { within } from './conditions';
import { ledgerSums } from './sums.table';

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
  const sums = LEDGER_ACCOUNTS.map(
    (account) => sql`coalesce(sum(debit - credit) FILTER (WHERE account = ${account}), 0)`,
  );
  return sql`
    SELECT concat(advertiser_id, '-', number) AS id, counts_on, currency, kind,
      advertiser_id, number, name, reference, ${joinSql(LEDGER_ACCOUNTS.map(identifier), ', ')}
    FROM ${readablePostings} p JOIN ${accounts} USING (advertiser_id) JOIN ${buyers} USING (advertiser_id)
    WHERE ${IS_NO_CHARGE} AND kind <> ALL (${SUMMED_KINDS}) AND ${within(sql`counts_on`, period)}
    UNION ALL
    SELECT concat(kind, '-', currency, '-', to_char(day, 'YYYY-MM-DD')), day, currency, kind,
      NULL, NULL, NULL, NULL, ${joinSql(sums, ', ')}
    FROM (
      SELECT starts_on AS day, currency, kind, account, debit, credit FROM ${ledgerSums} WHERE span = 'day'
      UNION ALL ${entriesOf(sql`(${unsummedChanges()})`)}) entries
    WHERE kind = ANY (${SUMMED_KINDS}) AND ${within(sql`day`, period)}
    GROUP BY day, currency, kind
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
