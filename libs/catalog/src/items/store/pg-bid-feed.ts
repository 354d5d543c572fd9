import { optional, required, type Id } from '@adtill/kernel';
import { Database, joinSql, sql, Sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import type { BidPage, Listing } from '../../catalog.port';
import { campaigns } from '../../store/campaign.table';
import { BidFeed } from '../application/bid-feed';
import {
  endedBetween,
  remainingAfter,
  startOf,
  type FeedCursor,
  type Position,
  type Snapshot,
} from './feed-cursor';
import { bids, itemChanges, items } from './item.table';

/** Few enough that parsing a page does not hold up the requests of the same process. */
const PAGE_SIZE = 2_000;

/** An item's present state. For the empty item, `bids` has the campaigns that promote all. */
interface ChangeRow extends Position {
  readonly advertiserId: Id;
  readonly landingUrl: string | null;
  readonly bids: Listing['bids'];
}

/**
 * `item_changes` says only what to read again, and a page gives the present state. Reading
 * something twice or early therefore does no harm, and there is no log to prune.
 */
@Injectable()
export class PgBidFeed implements BidFeed {
  constructor(private readonly db: Database) {}

  async read(text: string | null): Promise<Omit<BidPage, 'floors'>> {
    const now = await this.takeSnapshot();
    const given = optional(text, (json) => JSON.parse(json) as FeedCursor);
    const isFirst = given?.snapshot.history !== now.history;
    const start = isFirst ? { snapshot: now, loadAfter: startOf(0), unread: [] } : given;
    const isResumed = start.loadAfter !== null || start.unread.length > 0;
    const cursor = isResumed
      ? start
      : { ...start, snapshot: now, unread: endedBetween(start.snapshot, now) };
    const rows = await this.readPage(cursor);
    const last = rows[PAGE_SIZE - 1];
    return {
      isFirst,
      hasMore: isResumed || last !== undefined,
      cursor: JSON.stringify(advance(cursor, last)),
      listings: rows
        .filter(({ item }) => item !== '')
        .map(({ advertiserId, item, landingUrl, bids }) => ({
          advertiserId,
          item,
          landingUrl,
          bids,
        })),
      allItems: rows
        .filter(({ item }) => item === '')
        .map(({ advertiserId, bids }) => ({
          advertiserId,
          campaignIds: bids.map(([campaignId]) => campaignId),
        })),
    };
  }

  private async takeSnapshot(): Promise<Snapshot> {
    const table = sql`${itemChanges}`.render((context) => this.db.schemaOf(context)).text;
    const [snapshot] = await this.db.query<Snapshot>(sql`
      SELECT concat(extract(epoch FROM pg_postmaster_start_time()), ' ', ${table}::regclass::oid) AS history,
        pg_snapshot_xmax(snapshot)::text::float8 AS next,
        ARRAY(SELECT pg_snapshot_xip(snapshot)::text::float8) AS open
      FROM pg_current_snapshot() snapshot`);
    return required(snapshot, 'a snapshot');
  }

  private async readPage({ loadAfter, unread }: FeedCursor): Promise<ChangeRow[]> {
    if (!loadAfter && unread.length === 0) return [];
    const order = loadAfter ? sql`advertiser_id, item` : sql`transaction_id, advertiser_id, item`;
    const pageWhere = (condition: Sql): Sql =>
      sql`(SELECT * FROM ${itemChanges} WHERE ${condition} ORDER BY ${order} LIMIT ${PAGE_SIZE})`;
    const parts = loadAfter
      ? [pageWhere(sql`(${order}) > (${loadAfter.advertiserId}, ${loadAfter.item})`)]
      : unread.map(({ after, before }) =>
          pageWhere(sql`
            (${order}) > (${after.transactionId}, ${after.advertiserId}, ${after.item})
            AND transaction_id < ${before}`),
        );
    return this.db.query<ChangeRow>(sql`
      SELECT transaction_id::float8 AS "transactionId", advertiser_id AS "advertiserId", item,
        (SELECT landing_url FROM ${items} i
          WHERE (i.advertiser_id, i.item) = (page.advertiser_id, page.item) AND active) AS "landingUrl",
        to_json(CASE WHEN item = '' THEN
          ARRAY(SELECT ARRAY[id::text, NULL] FROM ${campaigns} c
            WHERE c.advertiser_id = page.advertiser_id AND all_items AND status <> 'archived')
        ELSE
          ARRAY(SELECT ARRAY[campaign_id::text, bid::text] FROM ${bids} b
            WHERE (b.advertiser_id, b.item) = (page.advertiser_id, page.item)
              AND (SELECT status FROM ${campaigns} WHERE id = campaign_id) <> 'archived')
        END) AS bids
      FROM (SELECT * FROM (${joinSql(parts, ' UNION ALL ')}) parts ORDER BY ${order} LIMIT ${PAGE_SIZE}) page
      ORDER BY ${order}`);
  }
}

/** `last` is the end of a full page. */
function advance(cursor: FeedCursor, last: ChangeRow | undefined): FeedCursor {
  if (!last) return { ...cursor, loadAfter: null, unread: [] };
  const { landingUrl, bids, ...position } = last;
  return cursor.loadAfter
    ? { ...cursor, loadAfter: position }
    : { ...cursor, unread: remainingAfter(cursor.unread, position) };
}
