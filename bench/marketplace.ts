import { setTimeout as sleep } from 'node:timers/promises';
import { ApiClient } from '../test/support/api-client';
import type { Stage } from './stage';

export const ITEMS_PER_CAMPAIGN = 50;
const CAMPAIGNS_PER_ADVERTISER = 10;

/** Item number n belongs to the campaign at place n ÷ `ITEMS_PER_CAMPAIGN`. */
export const itemNumbered = (number: number) => `sku-${number}`;

const IDS = {
  advertiser: `'id', ids.advertiser, 'advertiser_id', ids.advertiser`,
  campaign: `'id', ids.campaign, 'campaign_id', ids.campaign, 'advertiser_id', ids.advertiser,
    'revision_stamp', gen_random_uuid(), 'pacing', CASE WHEN ids.place % 4 = 0 THEN 'even' ELSE 'asap' END`,
};
/** For each table, the column by which the original is found, and what there is a copy for. */
const COPIED = [
  ['catalog.advertisers', 'id', 'advertiser'],
  ['billing.accounts', 'advertiser_id', 'advertiser'],
  ['billing.buyers', 'advertiser_id', 'advertiser'],
  ['catalog.campaigns', 'id', 'campaign'],
  ['billing.campaigns', 'id', 'campaign'],
  ['billing.terms', 'campaign_id', 'campaign'],
] as const;

/**
 * CPC campaigns with both budgets, on credit, of which a quarter are evenly paced. One is made
 * through the API and its rows are copied. Gives their ids.
 */
export async function addCampaigns({ admin, pool }: Stage, count: number): Promise<string[]> {
  await admin.ok('PUT', '/rate-card/EUR/cpc', { rate: '0.10' });
  const { id } = await admin.createAdvertiser({ time_zone: 'Europe/Berlin' });
  await admin.ok('PATCH', `/advertisers/${id}/account`, { credit_limit: '1000000000' });
  const budgets = { budget_total: '100000000', budget_daily: '10000000' };
  const original = await admin.createCampaign(id, {
    rate: '2',
    starts_on: '2020-01-01',
    ...budgets,
  });
  await pool.query(`
    CREATE TABLE bench_campaigns AS
    SELECT (row_number() OVER ())::integer - 1 AS place, advertiser, gen_random_uuid() AS campaign
    FROM (SELECT gen_random_uuid() AS advertiser FROM generate_series(1, ${count / CAMPAIGNS_PER_ADVERTISER})) owners,
      generate_series(1, ${CAMPAIGNS_PER_ADVERTISER})`);
  for (const [table, key, each] of COPIED) {
    await pool.query(
      `INSERT INTO ${table} SELECT copy.*
      FROM (SELECT DISTINCT ON (${each}) * FROM bench_campaigns) ids, ${table} original,
        jsonb_populate_record(original, jsonb_build_object(${IDS[each]})) copy
      WHERE original.${key} = $1`,
      [each === 'campaign' ? original.id : id],
    );
  }
  await pool.query('ANALYZE');
  const { rows } = await pool.query('SELECT campaign FROM bench_campaigns ORDER BY place');
  return rows.map((row) => row.campaign);
}

/** Gives each campaign of `addCampaigns` its items, with bids from 0.10 to 2.00. */
export async function addItems({ pool }: Stage) {
  const items = `bench_campaigns, generate_series(0, ${ITEMS_PER_CAMPAIGN - 1}) each,
    concat('sku-', place * ${ITEMS_PER_CAMPAIGN} + each) item ORDER BY advertiser, item`;
  await pool.query(`
    INSERT INTO catalog.items (advertiser_id, item, name, landing_url, active, created_at, updated_at)
    SELECT advertiser, item, 'Copper kettle', 'https://shop.example/products/copper-kettle-' || item, true, now(), now()
    FROM ${items};
    ANALYZE catalog.items;
    INSERT INTO catalog.bids (advertiser_id, item, campaign_id, bid)
    SELECT advertiser, item, campaign, round((0.1 + 1.9 * random())::numeric, 2) FROM ${items}`);
  await pool.query('VACUUM ANALYZE');
}

/** Another server on the stage's database, and how long it took to hold its first auction. */
export async function serveAuctions(stage: Stage) {
  const start = performance.now();
  const { url, stop } = await stage.serve();
  const admin = new ApiClient(url);
  const empty = { currency: 'EUR', slots: 1, candidates: [] };
  while ((await admin.ok('POST', '/auctions', empty)).reason) await sleep(100);
  const readySeconds = (performance.now() - start) / 1000;
  return { stage: { ...stage, url, admin }, stop, readySeconds };
}
