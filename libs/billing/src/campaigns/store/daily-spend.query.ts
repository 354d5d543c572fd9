import { indexBy, type Day, type Id } from '@adtill/kernel';
import { columnsOf, sql, unnest, type Database } from '@adtill/platform';
import { campaigns, type CampaignRow } from './campaign.table';
import { dailyTotals } from './totals.table';

export interface CampaignDay {
  readonly campaign_id: Id;
  readonly day: Day;
}

export type DailySpendRow = CampaignRow & { day: Day; billed: string | null };

/** A row for each of the days whose campaign exists. */
export function readDailySpend(
  db: Database,
  days: readonly CampaignDay[],
): Promise<DailySpendRow[]> {
  if (db.isDistributed) return readFromWorkers(db, days);
  return db.query<DailySpendRow>(
    sql`
      SELECT ${columnsOf(campaigns)}, given.day,
        (SELECT sum(billed) FROM ${dailyTotals} d WHERE (d.advertiser_id, d.campaign_id, d.day) = (c.advertiser_id, c.id, given.day)) AS billed
      FROM ${unnest(dailyTotals, ['campaign_id', 'day'], days)} JOIN ${campaigns} c ON c.id = given.campaign_id`,
    { prepare: true },
  );
}

/** The campaigns come first, because Citus asks every shard unless it is given the advertisers. */
async function readFromWorkers(
  db: Database,
  days: readonly CampaignDay[],
): Promise<DailySpendRow[]> {
  const rows = await db.query<CampaignRow & CampaignDay>(
    sql`
      SELECT ${columnsOf(campaigns)}, given.*
      FROM ${unnest(dailyTotals, ['campaign_id', 'day'], days)} JOIN ${campaigns} c ON c.id = given.campaign_id`,
    { prepare: true },
  );
  if (rows.length === 0) return [];
  const advertiserIds = [...new Set(rows.map(({ advertiser_id }) => advertiser_id))];
  const sums = await db.query<CampaignDay & { billed: string }>(sql`
    SELECT campaign_id, day, sum(billed) AS billed FROM ${dailyTotals}
    WHERE advertiser_id = ANY(${advertiserIds}::uuid[]) AND (advertiser_id, campaign_id, day) IN (
      SELECT * FROM ${unnest(dailyTotals, ['advertiser_id', 'campaign_id', 'day'], rows)})
    GROUP BY advertiser_id, campaign_id, day`);
  const sumOf = indexBy(sums, keyOf);
  return rows.map((row) => ({ ...row, billed: sumOf.get(keyOf(row))?.billed ?? null }));
}

function keyOf({ campaign_id, day }: CampaignDay): string {
  return `${campaign_id} ${day}`;
}
