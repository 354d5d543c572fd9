import { required } from '@adtill/kernel';
import { Database, sql, type Sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import type { SumsStore } from '../application/sums.store';
import type { PostingRange } from '../domain/summing-steps';
import {
  CHANGE_COLUMNS,
  entriesOf,
  INVOICE_CHANGES,
  postingChanges,
  UNSUMMED_RANGES,
} from './changes.query';
import {
  accountSums,
  CHARGE_SPANS,
  chargeSums,
  ledgerSums,
  SPANS,
  summedInvoices,
  summedPostings,
} from './sums.table';

const STARTS_ON = sql`date_trunc(span, day::timestamp)::date`;

@Injectable()
export class PgSumsStore implements SumsStore {
  constructor(private readonly db: Database) {}

  findUnsummedPostings(): Promise<PostingRange[]> {
    return this.db.query<PostingRange>(sql`
      SELECT advertiser_id AS "advertiserId", after::float8, through::float8 FROM (${UNSUMMED_RANGES}) r ORDER BY 1`);
  }

  async tryLock(): Promise<boolean> {
    const locked = await this.db.query(
      sql`SELECT id FROM ${summedInvoices} FOR UPDATE SKIP LOCKED`,
    );
    return locked.length > 0;
  }

  async addPostings(ranges: readonly PostingRange[]): Promise<void> {
    const ids = ranges.map(({ advertiserId }) => advertiserId);
    const ends = ranges.map(({ through }) => through);
    const changes = postingChanges(sql`
      SELECT advertiser_id, currency, after, step.through
      FROM (${UNSUMMED_RANGES}) r JOIN unnest(${ids}::uuid[], ${ends}::bigint[]) AS step (advertiser_id, through) USING (advertiser_id)`);
    await this.add(
      changes,
      sql`
        INSERT INTO ${summedPostings} SELECT advertiser_id, max(last_number) FROM changes GROUP BY 1
        ON CONFLICT (advertiser_id) DO UPDATE SET last_posting = excluded.last_posting`,
    );
  }

  addInvoices(limit: number): Promise<number> {
    return this.add(
      sql`${INVOICE_CHANGES} ORDER BY counter LIMIT ${limit}`,
      sql`UPDATE ${summedInvoices} SET last_counter = (SELECT max(last_number) FROM changes)`,
    );
  }

  /**
   * `markSummed` reads `changes`, so the sums end exactly where it says. Those pass through here as text,
   * because the postings may be on other servers than the sums.
   */
  private async add(changes: Sql, markSummed: Sql): Promise<number> {
    const [read] = await this.db.query<{ json: string | null; count: number }>(
      sql`SELECT json_agg(c)::text AS json, count(*)::integer FROM (${changes}) c`,
    );
    const { json, count } = required(read, 'an aggregate’s row');
    if (count === 0) return 0;
    await this.db.query(sql`
      WITH changes AS (SELECT * FROM json_to_recordset(${json}) AS c (${CHANGE_COLUMNS})),
      ledger AS (
        INSERT INTO ${ledgerSums} AS present (span, starts_on, currency, kind, account, debit, credit)
        SELECT span, ${STARTS_ON}, currency, kind, account, sum(debit), sum(credit)
        FROM (SELECT day, currency, kind, account, sum(debit) AS debit, sum(credit) AS credit
          FROM (${entriesOf(sql`changes`)}) entries GROUP BY 1, 2, 3, 4) days, unnest(${SPANS}::text[]) span
        GROUP BY 1, 2, 3, 4, 5
        ON CONFLICT (span, starts_on, currency, kind, account) DO UPDATE
        SET debit = present.debit + excluded.debit, credit = present.credit + excluded.credit),
      balances AS (
        INSERT INTO ${accountSums} AS present (advertiser_id, span, starts_on, first_posting, receivable, promo_credit, uninvoiced)
        SELECT advertiser_id, span, ${STARTS_ON}, min(first_number), sum(receivable), sum(promo_credit), sum(uninvoiced)
        FROM changes, unnest(${SPANS}::text[]) span GROUP BY 1, 2, 3
        ON CONFLICT (advertiser_id, span, starts_on) DO UPDATE
        SET first_posting = coalesce(present.first_posting, excluded.first_posting), receivable = present.receivable + excluded.receivable,
          promo_credit = present.promo_credit + excluded.promo_credit, uninvoiced = present.uninvoiced + excluded.uninvoiced),
      charges AS (
        INSERT INTO ${chargeSums} AS present (advertiser_id, span, starts_on, campaign_id, first_posting, receivable, promo_credit)
        SELECT advertiser_id, span, ${STARTS_ON}, campaign_id, min(first_number), sum(receivable), sum(promo_credit)
        FROM changes, unnest(${CHARGE_SPANS}::text[]) span WHERE kind = 'charge' GROUP BY 1, 2, 3, 4
        ON CONFLICT (advertiser_id, span, starts_on, campaign_id) DO UPDATE
        SET receivable = present.receivable + excluded.receivable, promo_credit = present.promo_credit + excluded.promo_credit)
      ${markSummed}`);
    return count;
  }
}
