import { required } from '@adtill/kernel';
import { Database, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { campaigns, terms } from '../../campaigns/store/campaign.table';
import { accounts } from '../../ledger/store/account.table';
import type { ChangedIds, ChangeFeed } from '../application/change-feed';

interface ChangesRow extends ChangedIds {
  readonly snapshot: string;
  readonly server: string;
}

/**
 * A position is a snapshot, and a row's `xmin` is the transaction that last wrote it. So charging
 * keeps no column or index for this, and no write can forget to. The price is a scan of both
 * tables, which is skipped if no transaction has ended.
 */
@Injectable()
export class PgChangeFeed implements ChangeFeed {
  constructor(private readonly db: Database) {}

  async since(position: string | null): Promise<{ position: string; changed: ChangedIds | null }> {
    const [last = null, serverBefore, before = last] = position?.split(' ') ?? [];
    // A snapshot does not list savepoints, whose ids are above their transaction's. So this takes
    // every row from the oldest transaction on that has ended since.
    const isNewer = sql`oldest.age IS NOT NULL AND age(xmin) BETWEEN 0 AND oldest.age`;
    const [row] = await this.db.query<ChangesRow>(sql`
      WITH unfinished (id) AS (
        SELECT pg_snapshot_xip(${before}::pg_snapshot)
      ), ended AS (
        SELECT id FROM unfinished WHERE pg_visible_in_snapshot(id, pg_current_snapshot())
        UNION ALL
        SELECT id FROM pg_snapshot_xmax(${before}::pg_snapshot) id
        WHERE id < pg_snapshot_xmax(pg_current_snapshot())
      ), oldest AS MATERIALIZED (SELECT age(min(id)::xid) AS age FROM ended)
      SELECT pg_current_snapshot()::text AS snapshot,
        concat(extract(epoch FROM pg_postmaster_start_time()), pg_is_in_recovery()) AS server,
        to_json(ARRAY(SELECT advertiser_id FROM ${accounts} WHERE ${isNewer})) AS "advertiserIds",
        to_json(ARRAY(SELECT id FROM ${campaigns} WHERE ${isNewer})) AS "campaignIds"
      FROM oldest`);
    const { snapshot, server, ...changed } = required(row, 'a snapshot');
    // Another server, or one that was restored, may use the same transaction ids again, and a
    // standby's snapshot does not list the open ones.
    if (server !== serverBefore) return { position: `${snapshot} ${server}`, changed: null };
    // On Citus a change reaches the daily totals a moment after it shows here, so it is named twice.
    const again = this.db.isDistributed ? [last] : [];
    return { position: [snapshot, server, ...again].join(' '), changed };
  }

  async timeZones(): Promise<string[]> {
    const rows = await this.db.query<{ time_zone: string }>(
      sql`SELECT DISTINCT time_zone FROM ${accounts}`,
    );
    return rows.map(({ time_zone }) => time_zone);
  }

  async listLive(timeZones: readonly string[] | null): Promise<ChangedIds> {
    const [row] = await this.db.query<ChangedIds>(sql`
      WITH owners AS (
        SELECT advertiser_id FROM ${accounts}
        ${timeZones ? sql`WHERE time_zone = ANY(${timeZones}::text[])` : sql``})
      SELECT to_json(ARRAY(SELECT advertiser_id FROM owners)) AS "advertiserIds",
        to_json(ARRAY(
          SELECT c.id FROM owners JOIN ${campaigns} c USING (advertiser_id)
          JOIN ${terms} t ON (t.campaign_id, t.revision) = (c.id, c.revision)
          WHERE NOT c.deleted AND t.status <> 'archived')) AS "campaignIds"`);
    return required(row, 'two lists');
  }
}
