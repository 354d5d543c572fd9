import { click } from '../test/support/api-client';
import { ADDRESS, SELLER } from '../test/support/finance';
import type { Bench } from './main';
import { setStage, type Stage } from './stage';

const MANY_EVENTS = 200;
const BATCH_EVENTS = 1_000;

/** The rows that make an advertiser with a campaign: for each table, its key and what a copy changes. */
const COPIED = [
  ['catalog.advertisers', 'id', `'id', ids.advertiser`],
  ['catalog.campaigns', 'advertiser_id', `'id', ids.campaign, 'advertiser_id', ids.advertiser`],
  ['billing.accounts', 'advertiser_id', `'advertiser_id', ids.advertiser`],
  ['billing.buyers', 'advertiser_id', `'advertiser_id', ids.advertiser`],
  ['billing.campaigns', 'advertiser_id', `'id', ids.campaign, 'advertiser_id', ids.advertiser`],
  ['billing.terms', 'campaign_id', `'campaign_id', ids.campaign`],
] as const;

/** A run closes every advertiser, so this part has a database of its own. */
export async function benchClosing({ card, advertisers }: Bench) {
  const stage = await setStage();
  try {
    await stage.admin.ok('PUT', '/seller', SELLER);
    const tenth = Math.ceil(advertisers / 10);
    const some = await addAdvertisers(stage, tenth);
    // The first run only warms the server up, which would otherwise flatter both ratios.
    await closeMonth(stage, '2020-01', some, 1);
    const few = await closeMonth(stage, '2020-02', some, 1);
    const many = await closeMonth(stage, '2020-03', some, MANY_EVENTS);
    const all = [...some, ...(await addAdvertisers(stage, advertisers - tenth))];
    const large = await closeMonth(stage, '2020-04', all, 1);

    const count = (value: number) => value.toLocaleString('en');
    const ratio = (a: number, b: number) => `(${a.toFixed(1)} s ÷ ${b.toFixed(1)} s)`;
    card.under(
      `Closing, ${count(advertisers)} ÷ ${count(tenth)} advertisers ${ratio(large, few)}`,
      large / few,
      12,
    );
    // "Does not depend on them", with an allowance for the noise between two single runs.
    card.under(`Closing, ${MANY_EVENTS} events each ÷ 1 ${ratio(many, few)}`, many / few, 1.25);
    const verified = await stage.cli(['verify']);
    if (verified.status !== 0) throw new Error(`After closing: ${verified.stdout}`);
  } finally {
    await stage.clear();
  }
}

/** Makes one through the API, on credit and with tax, and copies its rows. Gives campaign ids. */
export async function addAdvertisers({ admin, pool }: Stage, count: number): Promise<string[]> {
  const { id } = await admin.createAdvertiser({ time_zone: 'Europe/Berlin' });
  await admin.ok('PATCH', `/advertisers/${id}/account`, {
    credit_limit: '10000',
    tax_rate: '19',
    address: ADDRESS,
  });
  const campaign = await admin.createCampaign(id, { rate: '0.405', starts_on: '2020-01-01' });
  const copies = COPIED.map(
    ([table, key, changes], index) => `copy_${index} AS (
      INSERT INTO ${table} SELECT copy.* FROM ids, ${table} original,
        jsonb_populate_record(original, jsonb_build_object(${changes})) copy
      WHERE original.${key} IN ($2, $3))`,
  );
  const { rows } = await pool.query(
    `WITH ids AS (SELECT gen_random_uuid() AS advertiser, gen_random_uuid() AS campaign FROM generate_series(2, $1)),
    ${copies.join(', ')} SELECT campaign FROM ids`,
    [count, id, campaign.id],
  );
  await pool.query('ANALYZE');
  return [campaign.id, ...rows.map((row) => row.campaign)];
}

/** Bills the month's events, and gives the seconds that closing it then takes. */
export async function closeMonth(
  { admin }: Stage,
  month: string,
  campaigns: string[],
  eventsEach: number,
) {
  const clicked = campaigns.flatMap((id) => Array<string>(eventsEach).fill(id));
  for (let first = 0; first < clicked.length; first += BATCH_EVENTS) {
    const batch = clicked.slice(first, first + BATCH_EVENTS);
    await admin.send(...batch.map((id) => click(id, { occurred_at: `${month}-15T12:00:00Z` })));
  }
  console.error(`  ${campaigns.length} advertisers, ${clicked.length} events`);
  const start = performance.now();
  const { issued } = await admin.ok('POST', '/invoice-runs', { month });
  if (issued !== campaigns.length) throw new Error(`The run for ${month} issued ${issued}`);
  return (performance.now() - start) / 1000;
}
