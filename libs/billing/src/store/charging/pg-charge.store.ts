import { Database, insertAll, sql, together, unnest, updateAll, type Sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import {
  ChargeStore,
  type EventIds,
  type ScratchCharges,
} from '../../application/charging/charge.store';
import type { Charge } from '../../domain/charging/charge';
import type { Takings } from '../../domain/charging/till';
import { ledgerWrites } from '../accounts/pg-ledger.store';
import { campaigns, toCampaignRow } from '../campaigns/campaign.tables';
import { dailyTotals, toDailyTotalRow } from './daily-total.table';
import { events, toCharge, toEventRow, type EventRow } from './event.table';

@Injectable()
export class PgChargeStore extends ChargeStore {
  constructor(private readonly db: Database) {
    super();
  }

  find(ids: readonly EventIds[]): Promise<Charge[]> {
    return this.findIn(sql`${events}`, ids);
  }

  async save(takings: readonly Takings[]): Promise<void> {
    const charges = takings.flatMap(({ charges }) => charges);
    if (charges.length === 0) return;
    const posted = takings.filter(({ postings }) => postings.length > 0);
    await this.db.query(
      together([
        insertAll(events, charges.map(toEventRow)),
        sql`${insertAll(
          dailyTotals,
          takings.flatMap(({ totals }) => totals.map(toDailyTotalRow)),
        )}
          ON CONFLICT (campaign_id, day) DO UPDATE SET
            impressions = present.impressions + excluded.impressions,
            clicks = present.clicks + excluded.clicks,
            conversions = present.conversions + excluded.conversions,
            billed = present.billed + excluded.billed,
            absorbed = present.absorbed + excluded.absorbed,
            sales = present.sales + excluded.sales`,
        updateAll(
          campaigns,
          'id',
          ['spend_total', 'absorbed_total'],
          takings.flatMap((taken) => taken.campaigns.map(toCampaignRow)),
        ),
        ...ledgerWrites(
          posted.map(({ account }) => account),
          posted.flatMap(({ postings }) => postings),
        ),
      ]),
      { prepare: true },
    );
  }

  async openScratch(): Promise<ScratchCharges> {
    const scratch = sql`pg_temp.scratch_events`;
    await this.db.query(
      sql`CREATE TEMPORARY TABLE ${scratch} (LIKE ${events} INCLUDING INDEXES) ON COMMIT DROP`,
    );
    return {
      find: (ids) => this.findIn(scratch, ids),
      add: async (charges) => {
        await this.db.query(insertAll(events, charges.map(toEventRow), scratch));
      },
    };
  }

  private async findIn(table: Sql, ids: readonly EventIds[]): Promise<Charge[]> {
    const keys = ids.flatMap(({ advertiserId, events }) =>
      events.map(({ id }) => ({ advertiser_id: advertiserId, id })),
    );
    if (keys.length === 0) return [];
    // LIMIT keeps this one index probe for each id, whatever the planner believes about the table.
    const rows = await this.db.query<EventRow>(sql`
      SELECT found.* FROM ${unnest(events, ['advertiser_id', 'id'], keys)}, LATERAL (
        SELECT * FROM ${table} e WHERE (e.advertiser_id, e.id) = (given.advertiser_id, given.id) LIMIT 1
      ) found`);
    return rows.map(toCharge);
  }
}
