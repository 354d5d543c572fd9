import { addMonths, monthOf, required, type Day, type Id, type Month } from '@adtill/kernel';
import {
  byLayout,
  columnsOf,
  Database,
  identifier,
  joinSql,
  packText,
  sql,
  Transactional,
  unpacked,
  Vacuum,
  type Sql,
} from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { reversedEvents } from '../../adjustments/store/reversal.table';
import { PURCHASE_ID_PREFIX } from '../../serving.port';
import { campaigns } from '../../campaigns/store/campaign.table';
import { FIGURES } from '../../campaigns/store/totals.table';
import type { Charge } from '../../charging/domain/charge';
import {
  BILLING_MONTH,
  events,
  isOfKind,
  readableEvents,
  toCharge,
  type EventRow,
} from '../../charging/store/event.table';
import { accounts } from '../../ledger/store/account.table';
import type { LeftEvents, OldEventStore, OldMonth } from '../application/old-event.store';
import { archivedReversals, archivedTotals } from './archived-sums.table';
import { totalsOfEvents } from './event-sums.query';

/** For a statement that may pass over a whole month of an advertiser's events. */
const LONG = { timeoutMs: 3_600_000 };

const IS_RETURNABLE = sql`(
  ${isOfKind('conversion')} AND position(${packText(PURCHASE_ID_PREFIX)}::bytea IN packed_id) = 1)`;

@Injectable()
export class PgOldEventStore implements OldEventStore {
  constructor(
    private readonly db: Database,
    private readonly vacuum: Vacuum,
  ) {}

  async listAdvertisers(): Promise<Id[]> {
    const rows = await this.db.query<{ id: Id }>(
      sql`SELECT advertiser_id AS id FROM ${accounts} ORDER BY 1`,
    );
    return rows.map(({ id }) => id);
  }

  @Transactional({ idempotent: true })
  async findMonth(
    advertiserId: Id,
    { after, through }: { after: Month | null; through: Month },
    invoicedThrough: Month,
  ): Promise<OldMonth | null> {
    const firsts = await this.db.query<{ id: Id; day: Day }>(
      sql`
        SELECT c.id, day FROM ${await this.campaignsOf(advertiserId)}, LATERAL (
          SELECT day FROM ${events}
          WHERE advertiser_id = ${advertiserId} AND campaign_id = c.id AND ${isArchivable(invoicedThrough)}
            AND day >= ${after ? dayAfter(after) : '-infinity'} AND day < ${dayAfter(through)}
          ORDER BY day LIMIT 1) first
        ORDER BY day`,
      LONG,
    );
    if (!firsts[0]) return null;
    const month = monthOf(firsts[0].day);
    const campaignIds = firsts.filter(({ day }) => monthOf(day) === month).map(({ id }) => id);
    return { advertiserId, month, invoicedThrough, campaignIds: campaignIds.sort(), from: null };
  }

  async read(old: OldMonth, limit: number): Promise<{ charges: Charge[]; rest: OldMonth | null }> {
    const charges: Charge[] = [];
    for (const [place, campaignId] of old.campaignIds.entries()) {
      const from = place === 0 ? old.from : null;
      const start = from
        ? sql`(day, bucket_start) >= (${from.day}, ${from.bucketStart})`
        : sql`day >= ${`${old.month}-01`}`;
      const rows = await this.db.query<EventRow>(sql`
        SELECT * FROM ${readableEvents} e
        WHERE advertiser_id = ${old.advertiserId} AND campaign_id = ${campaignId}
          AND ${start} AND day < ${dayAfter(old.month)} AND ${isArchivable(old.invoicedThrough)}
        ORDER BY day, bucket_start, recorded_at, packed_id LIMIT ${limit - charges.length}`);
      for (const row of rows) charges.push(toCharge(row));
      if (charges.length < limit) continue;
      const { day, bucket_start: bucketStart } = required(rows.at(-1), 'the last event');
      const campaignIds = old.campaignIds.slice(place);
      return { charges, rest: { ...old, campaignIds, from: { day, bucketStart } } };
    }
    return { charges, rest: null };
  }

  async findReversals(advertiserId: Id, eventIds: readonly string[]): Promise<Map<string, Id>> {
    const rows = await this.db.query<{ id: string; reversal_id: Id }>(sql`
      SELECT ${unpacked(sql`packed_id`)} AS id, reversal_id FROM ${reversedEvents}
      WHERE ${among(advertiserId, eventIds)}`);
    return new Map(rows.map((row) => [row.id, row.reversal_id]));
  }

  async keepSums(advertiserId: Id, eventIds: readonly string[]): Promise<void> {
    const chosen = among(advertiserId, eventIds);
    await this.db.query(sql`
      WITH chosen AS MATERIALIZED (
        SELECT e.*, reversal_id, reversal_id IS NOT NULL AS is_reversed
        FROM (SELECT * FROM ${readableEvents} e WHERE ${chosen}) e
        LEFT JOIN (SELECT * FROM ${reversedEvents} WHERE ${chosen}) r USING (advertiser_id, packed_id)),
      of_reversals AS (
        INSERT INTO ${archivedReversals} AS present (${columnsOf(archivedReversals)})
        SELECT advertiser_id, reversal_id, count(*), sum(billed), coalesce(sum(promo), 0)
        FROM chosen WHERE is_reversed GROUP BY 1, 2
        ON CONFLICT (advertiser_id, reversal_id) DO UPDATE SET ${adding(['event_count', 'amount', 'promo'])})
      INSERT INTO ${archivedTotals} AS present (${columnsOf(archivedTotals)})
      ${totalsOfEvents(sql`SELECT * FROM chosen`)}
      ON CONFLICT (advertiser_id, campaign_id, month, billing_month, revision) DO UPDATE SET ${adding(
        [
          'event_count',
          ...FIGURES,
          'posted_promo',
          'days_checksum',
          'items_checksum',
          'postings_checksum',
        ],
      )}`);
  }

  async delete(advertiserId: Id, eventIds: readonly string[]): Promise<void> {
    const chosen = among(advertiserId, eventIds);
    // The triggers of these two tables let a DELETE pass only while this is on.
    await this.db.query(sql`SET LOCAL adtill.archiving = 'on'`);
    await this.db.query(sql`DELETE FROM ${reversedEvents} WHERE ${chosen}`);
    const [deleted] = await this.db.query<{ count: number }>(sql`
      WITH deleted AS (DELETE FROM ${events} WHERE ${chosen} RETURNING 1) SELECT count(*)::integer FROM deleted`);
    await this.db.query(sql`SET LOCAL adtill.archiving = 'off'`);
    if (deleted?.count !== eventIds.length)
      throw new Error('Events were deleted by something else while they were being archived');
  }

  @Transactional({ idempotent: true })
  async countLeft(
    advertiserId: Id,
    through: Month,
    closedThrough: Month | null,
  ): Promise<LeftEvents> {
    const closed = closedThrough ?? '';
    const [left] = await this.db.query<
      Record<'returnable' | 'open' | 'uninvoiced' | 'all', string>
    >(
      sql`
        SELECT count(*) FILTER (WHERE to_char(day, 'YYYY-MM') > ${closed}) AS open,
          count(*) FILTER (WHERE ${BILLING_MONTH} > ${closed}) AS uninvoiced,
          count(*) FILTER (WHERE ${BILLING_MONTH} <= ${closed} AND ${IS_RETURNABLE}) AS returnable, count(*) AS all
        FROM ${await this.campaignsOf(advertiserId)}
        JOIN ${events} ON advertiser_id = ${advertiserId} AND campaign_id = c.id AND day < ${dayAfter(through)}`,
      LONG,
    );
    const { open, uninvoiced, returnable, all } = required(left, 'a count');
    return {
      inOpenMonths: Number(open),
      late: Number(uninvoiced) - Number(open),
      returnable: Number(returnable),
      archivable: Number(all) - Number(uninvoiced) - Number(returnable),
    };
  }

  async freeSpace(): Promise<void> {
    await this.vacuum.run([events, reversedEvents]);
    // An index gives its emptied pages back only in a second pass, after a newer transaction on its server.
    await this.db.query(
      byLayout({
        single: sql`SELECT pg_current_xact_id()`,
        distributed: sql`SELECT FROM run_command_on_workers('SELECT pg_current_xact_id()')`,
      }),
    );
    await this.vacuum.run([events, reversedEvents]);
  }

  /** As a relation `c`, with deleted ones. */
  private async campaignsOf(advertiserId: Id): Promise<Sql> {
    const rows = await this.db.query<{ id: Id }>(
      sql`SELECT id FROM ${campaigns} WHERE advertiser_id = ${advertiserId}`,
    );
    return sql`unnest(${rows.map(({ id }) => id)}::uuid[]) AS c (id)`;
  }
}

function isArchivable(invoicedThrough: Month): Sql {
  return sql`${BILLING_MONTH} <= ${invoicedThrough} AND NOT ${IS_RETURNABLE}`;
}

function dayAfter(month: Month): Day {
  return `${addMonths(month, 1)}-01`;
}

function among(advertiserId: Id, eventIds: readonly string[]): Sql {
  return sql`advertiser_id = ${advertiserId} AND packed_id = ANY(${eventIds.map(packText)}::bytea[])`;
}

function adding(columns: readonly string[]): Sql {
  return joinSql(
    columns
      .map(identifier)
      .map((column) => sql`${column} = present.${column} + excluded.${column}`),
    ', ',
  );
}
