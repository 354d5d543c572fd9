import { optional, required, type Id } from '@adtill/kernel';
import {
  Database,
  identifier,
  insertAll,
  joinSql,
  sql,
  together,
  unnest,
  updateAll,
  violates,
  type Sql,
} from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import {
  ChargeStore,
  LookUpNeeded,
  type ScratchCharges,
} from '../../application/charging/charge.store';
import type { Parcel } from '../../application/charging/event-sorter';
import type { Charge, Precedent } from '../../domain/charging/charge';
import type { Takings } from '../../domain/charging/till';
import { ledgerWrites } from '../accounts/pg-ledger.store';
import { campaigns, toCampaignRow } from '../campaigns/campaign.tables';
import { totalsWrites } from './totals.tables';
import {
  events,
  PRECEDENT_COLUMNS,
  toCharge,
  toEventRow,
  toPrecedent,
  type PrecedentRow,
} from './event.table';

@Injectable()
export class PgChargeStore extends ChargeStore {
  constructor(private readonly db: Database) {
    super();
  }

  async find(advertiserId: Id, id: string): Promise<Charge | null> {
    return optional(
      await this.db.on(events, (rows) => rows.findOneBy({ advertiser_id: advertiserId, id })),
      toCharge,
    );
  }

  findPrecedents(parcels: readonly Parcel[]): Promise<Precedent[]> {
    return this.findIn(sql`${events}`, parcels);
  }

  async save(takings: readonly Takings[]): Promise<void> {
    const charges = takings.flatMap(({ charges }) => charges);
    if (charges.length === 0) return;
    const posted = takings
      .map(({ account }) => account)
      .filter(({ newPostings }) => newPostings.length > 0);
    await this.db
      .query(
        together([
          insertAll(events, charges.map(toEventRow)),
          ...totalsWrites(takings.flatMap(({ totals }) => totals)),
          updateAll(
            campaigns,
            'id',
            ['spend_total', 'absorbed_total'],
            takings.flatMap((taken) => taken.campaigns.map(toCampaignRow)),
          ),
          ...ledgerWrites(posted),
        ]),
        { prepare: true },
      )
      .catch((error: unknown) => {
        throw violates(error, 'events_pkey') ? new LookUpNeeded() : error;
      });
  }

  async openScratch(): Promise<ScratchCharges> {
    const scratch = sql`pg_temp.scratch_events`;
    await this.db.query(
      sql`CREATE TEMPORARY TABLE ${scratch} (LIKE ${events} INCLUDING INDEXES) ON COMMIT DROP`,
    );
    return {
      findPrecedents: (parcels) => this.findIn(scratch, parcels),
      add: async (charges) => {
        await this.db.query(insertAll(events, charges.map(toEventRow), scratch));
      },
    };
  }

  private async findIn(table: Sql, parcels: readonly Parcel[]): Promise<Precedent[]> {
    const keys = parcels.flatMap(({ advertiserId, events }) =>
      events.map(({ id }) => ({ advertiser_id: advertiserId, id })),
    );
    if (keys.length === 0) return [];
    // LIMIT keeps this one index probe for each id, whatever the planner believes about the table.
    const rows = await this.db.query<PrecedentRow & { place: number }>(sql`
      SELECT place, found.*
      FROM (SELECT *, row_number() OVER ()::integer - 1 AS place FROM ${unnest(events, ['advertiser_id', 'id'], keys)}) wanted,
      LATERAL (
        SELECT ${joinSql(PRECEDENT_COLUMNS.map(identifier), ', ')} FROM ${table} e
        WHERE (e.advertiser_id, e.id) = (wanted.advertiser_id, wanted.id) LIMIT 1
      ) found`);
    return rows.map((row) =>
      toPrecedent(required(keys[row.place], 'the id that was looked up'), row),
    );
  }
}
