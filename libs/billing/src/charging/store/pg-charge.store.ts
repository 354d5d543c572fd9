import { optional, required, type Id } from '@adtill/kernel';
import {
  byLayout,
  Database,
  identifier,
  insertAll,
  joinSql,
  packText,
  sql,
  together,
  unnest,
  updateAll,
  violates,
  type Sql,
} from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { campaigns, toCampaignRow } from '../../campaigns/store/campaign.table';
import { ledgerWrites } from '../../ledger/store/pg-ledger.store';
import { ChargeStore, LookUpNeeded } from '../application/charge.store';
import type { AdvertiserEvents } from '../domain/grouped-events';
import type { Charge, ExistingCharge } from '../domain/charge';
import type { ChargeResult } from '../domain/charge-session';
import { sumByCurrency } from '../domain/totals';
import {
  events,
  EXISTING_CHARGE_COLUMNS,
  readable,
  readableEvents,
  toCharge,
  toEventRow,
  toExistingCharge,
  type EventRow,
  type ExistingChargeRow,
} from './event.table';
import { currencyTotalsWrite, totalsWrites } from './totals.query';

@Injectable()
export class PgChargeStore implements ChargeStore {
  constructor(private readonly db: Database) {}

  async find(advertiserId: Id, id: string): Promise<Charge | null> {
    const [row] = await this.db.query<EventRow>(sql`
      SELECT * FROM ${readableEvents} e WHERE advertiser_id = ${advertiserId} AND packed_id = ${packText(id)}`);
    return optional(row, toCharge);
  }

  async findIds(advertiserId: Id, ids: readonly string[]): Promise<string[]> {
    const rows = await this.db.query<Pick<EventRow, 'id'>>(sql`
      SELECT id FROM ${readableEvents} e
      WHERE advertiser_id = ${advertiserId} AND packed_id = ANY(${ids.map(packText)}::bytea[])`);
    return rows.map(({ id }) => id);
  }

  findExisting(groups: readonly AdvertiserEvents[]): Promise<ExistingCharge[]> {
    return this.findIn(sql`${events}`, groups);
  }

  async save(chargeResults: readonly ChargeResult[]): Promise<void> {
    const charges = chargeResults.flatMap(({ charges }) => charges);
    if (charges.length === 0) return;
    const posted = chargeResults
      .map(({ account }) => account)
      .filter(({ newPostings }) => newPostings.length > 0);
    await this.db
      .query(
        together([
          insertAll(events, charges.map(toEventRow)),
          ...totalsWrites(chargeResults.flatMap(({ totals }) => totals)),
          currencyTotalsWrite(sumByCurrency(chargeResults)),
          updateAll(
            campaigns,
            'id',
            ['spend_total', 'absorbed_total', 'bucket_start', 'bucket_events', 'last_recorded_at'],
            chargeResults.flatMap((taken) => taken.campaigns.map(toCampaignRow)),
          ),
          ...ledgerWrites(posted),
        ]),
        { prepare: true },
      )
      .catch((error: unknown) => {
        throw violates(error, 'events_pkey') ? new LookUpNeeded() : error;
      });
  }

  async saveTemporary(charges: readonly Charge[]): Promise<void> {
    await this.db.query(insertAll(events, charges.map(toEventRow), await this.temporaryTable()));
  }

  async findTemporary(groups: readonly AdvertiserEvents[]): Promise<ExistingCharge[]> {
    return this.findIn(await this.temporaryTable(), groups);
  }

  private async temporaryTable(): Promise<Sql> {
    const table = sql`pg_temp.dry_run_events`;
    await this.db.query(
      sql`CREATE TEMPORARY TABLE IF NOT EXISTS ${table} (LIKE ${events} INCLUDING INDEXES) ON COMMIT DROP`,
    );
    return table;
  }

  private async findIn(table: Sql, groups: readonly AdvertiserEvents[]): Promise<ExistingCharge[]> {
    const keys = groups.flatMap(({ advertiserId, events }) =>
      events.map(({ id }) => ({ advertiser_id: advertiserId, packed_id: id })),
    );
    if (keys.length === 0) return [];
    // LIMIT keeps this one index probe for each id, whatever the planner believes about the table.
    // Citus refuses it, and needs the advertisers to know which shards to ask.
    const advertiserIds = groups.map(({ advertiserId }) => advertiserId);
    const narrowing = byLayout({
      single: sql`LIMIT 1`,
      distributed: sql`AND e.advertiser_id = ANY(${advertiserIds}::uuid[])`,
    });
    const rows = await this.db.query<ExistingChargeRow & { place: number }>(sql`
      SELECT place, found.*
      FROM (SELECT *, row_number() OVER ()::integer - 1 AS place FROM ${unnest(events, ['advertiser_id', 'packed_id'], keys)}) wanted,
      LATERAL (
        SELECT ${joinSql(EXISTING_CHARGE_COLUMNS.map(identifier), ', ')} FROM ${readable(table)} e
        WHERE (e.advertiser_id, e.packed_id) = (wanted.advertiser_id, wanted.packed_id) ${narrowing}
      ) found`);
    return rows.map((row) => {
      const { advertiser_id, packed_id } = required(keys[row.place], 'the id that was looked up');
      return toExistingCharge({ advertiser_id, id: packed_id }, row);
    });
  }
}
