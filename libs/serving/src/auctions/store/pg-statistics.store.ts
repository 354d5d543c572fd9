import { pageOf, type Day, type Page, type PageRequest } from '@adtill/kernel';
import {
  Database,
  identifier,
  insertAll,
  joinSql,
  seekOperators,
  sql,
  type Sql,
} from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import type {
  ItemCounts,
  StatisticsFilter,
  StatisticsStore,
  StatisticsWrite,
} from '../application/statistics.store';
import { ALL_ITEMS, OUTCOMES } from '../domain/statistics';
import { auctionStatistics, statisticsWriters } from './statistics.table';

const ROWS_PER_DELETE = 10_000;

const eachCount = (write: (column: Sql) => Sql): Sql =>
  joinSql(OUTCOMES.map(identifier).map(write), ', ');
const ADD_COUNTS = eachCount((column) => sql`${column} = present.${column} + excluded.${column}`);
const SUM_COUNTS = eachCount((column) => sql`sum(${column})::float8 AS ${column}`);

@Injectable()
export class PgStatisticsStore implements StatisticsStore {
  constructor(private readonly db: Database) {}

  async add({ writerId, number, counts }: StatisticsWrite): Promise<void> {
    if (!counts[0]) return;
    const writer = { id: writerId, last_write: number, day: counts[0].day };
    const rows = counts.map((row) => ({
      ...row,
      advertiser_id: row.advertiserId,
      campaign_id: row.campaignId,
    }));
    // In one order, so that two instances cannot wait for each other.
    await this.db.query(sql`
      WITH first_time AS (
        ${insertAll(statisticsWriters, [writer])}
        ON CONFLICT (id) DO UPDATE SET last_write = excluded.last_write, day = excluded.day
        WHERE present.last_write < excluded.last_write
        RETURNING 1)
      ${insertAll(auctionStatistics, rows)} WHERE EXISTS (SELECT FROM first_time)
      ORDER BY campaign_id, item, day
      ON CONFLICT (advertiser_id, campaign_id, item, day)
      DO UPDATE SET ${ADD_COUNTS}, estimated = present.estimated OR excluded.estimated`);
  }

  find(filter: StatisticsFilter, items: readonly string[]): Promise<ItemCounts[]> {
    return this.db.query<ItemCounts>(byItem(filter, sql`item = ANY(${items}::text[])`));
  }

  async list(
    filter: StatisticsFilter,
    { after, order, limit }: PageRequest<string>,
  ): Promise<Page<ItemCounts>> {
    const [beyond, direction] = seekOperators(order);
    const onPage = sql`item <> ${ALL_ITEMS} ${after === null ? sql`` : sql`AND item ${beyond} ${after}`}`;
    const rows = await this.db.query<ItemCounts>(
      sql`${byItem(filter, onPage)} ORDER BY item ${direction} LIMIT ${limit + 1}`,
    );
    return pageOf(rows, limit, ({ item }) => item);
  }

  async removeSomeBefore(day: Day): Promise<boolean> {
    await this.db.query(sql`DELETE FROM ${statisticsWriters} WHERE day < ${day}`);
    const [removed] = await this.db.query<{ count: number }>(sql`
      WITH removed AS (
        DELETE FROM ${auctionStatistics} WHERE ctid = ANY(ARRAY(
          SELECT ctid FROM ${auctionStatistics} WHERE day < ${day} LIMIT ${ROWS_PER_DELETE} FOR UPDATE SKIP LOCKED))
        RETURNING 1)
      SELECT count(*)::integer AS count FROM removed`);
    return removed?.count === ROWS_PER_DELETE;
  }
}

function byItem({ advertiserId, campaignId, from, to }: StatisticsFilter, items: Sql): Sql {
  return sql`
    SELECT item, ${SUM_COUNTS}, bool_or(estimated) AS estimated FROM ${auctionStatistics}
    WHERE advertiser_id = ${advertiserId} AND campaign_id = ${campaignId} AND ${items}
      AND day BETWEEN ${from ?? '-infinity'}::date AND ${to ?? 'infinity'}::date
    GROUP BY item`;
}
