import { click } from '@test/api-client';
import { runCli } from '@test/cli';
import { INVOICEABLE, SELLER } from '@test/finance';
import { LANDING_URL } from '@test/links';
import { CPA } from '@test/purchases';
import { spoolFiles, spoolFolders } from '@test/spool';
import { EVENTS } from '@test/stored';
import { until } from '@test/waiting';
import { createCardHolders } from './card-payer';
import { FIRST_MONTH } from './closer';
import { CLIENTS } from './clients';
import { deploy, type Deployment } from './deployment';
import { FAULTS, injectFaults, MOST_EXTRA_FAULTS } from './faults';
import { Random } from './random';
import { createLongPeriod } from './reverser';
import { startTraffic, type ClientKind, type World } from './traffic';

// A seed fixes what is sent and the order of the faults. Where each one lands is up to the scheduler.
const SEED = process.env.SEED ?? '1';
const COUNT = Number(process.env.FAULTS ?? 36);

let deployment: Deployment;
let clients: Record<string, ClientKind>;
let traffic: ReturnType<typeof startTraffic>;
let hits: Record<string, number>;

const sql = (text: string) => deployment.sql(text);

async function createWorld() {
  const api = deployment.api(0);
  const visited = await api.createAdvertiser({ funds: '1000000' });
  const terms = { budget_total: '1000000', landing_url: LANDING_URL };
  const world: World = {
    advertisers: [],
    campaigns: [],
    invoiced: [],
    longPeriod: await createLongPeriod(api),
    linked: (await api.createCampaign(visited.id, terms)).id,
    converting: (await api.createCampaign(visited.id, { ...terms, ...CPA })).id,
    cardHolders: await createCardHolders(api, deployment.stripe),
    stripe: deployment.stripe,
    serverUrl: (server) => deployment.servers[server]!.url,
    sql,
  };
  // The first runs into its budgets only; the others into their funds as well.
  for (const funds of ['1000000', '5', '5']) {
    const { id } = await api.createAdvertiser({ funds });
    world.advertisers.push(id);
    for (const budget_total of ['5', '20'])
      world.campaigns.push((await api.createCampaign(id, { budget_total })).id);
  }
  // Never paid again, so that funds run out even when a slow machine sends few events.
  const unpaid = await api.createAdvertiser({ funds: '2' });
  world.campaigns.push((await api.createCampaign(unpaid.id)).id);
  await api.ok('PUT', '/seller', SELLER);
  for (const tax_rate of ['0', '19']) {
    const { id } = await api.createAdvertiser({ funds: '1000000' });
    await api.ok('PATCH', `/advertisers/${id}/account`, { ...INVOICEABLE, tax_rate });
    const terms = { budget_total: '500000', starts_on: `${FIRST_MONTH}-01` };
    world.invoiced.push({ advertiser: id, campaign: (await api.createCampaign(id, terms)).id });
  }
  return world;
}

describe(`after ${COUNT} faults with seed ${SEED}`, () => {
  beforeAll(
    async () => {
      deployment = await deploy();
      const world = await createWorld();
      clients = Object.fromEntries(
        Object.entries(CLIENTS).map(([name, kind]) => [name, kind(world)]),
      );
      traffic = startTraffic(deployment, clients, SEED);
      const needsMore = async () =>
        (await Promise.all(Object.values(clients).map((kind) => kind.needsMore?.()))).includes(
          true,
        );
      hits = await injectFaults(deployment, new Random(SEED), COUNT, needsMore).finally(
        traffic.stop,
      );
      await until(() => spoolFiles(deployment.env.ADTILL_DATA_DIR).length === 0);
      if (process.env.FAULTS) {
        const events = await sql('SELECT reason, count(*)::int FROM billing.events GROUP BY 1');
        console.log({ hits, requests: traffic.counts, events });
      }
    },
    120_000 + (COUNT + MOST_EXTRA_FAULTS) * 5_000,
  );
  afterAll(() => deployment.stop());

  it('every kind of fault has struck, with fsync on, and clients had to repeat or be spooled', async () => {
    expect(Object.keys(hits).sort()).toEqual(Object.keys(FAULTS).sort());
    expect(await sql('SHOW fsync')).toEqual([{ fsync: 'on' }]);
    expect(traffic.counts.unanswered).toBeGreaterThan(0);
    expect(traffic.counts.unavailable).toBeGreaterThan(0);
    expect(spoolFolders(deployment.env.ADTILL_DATA_DIR)).toHaveLength(1);
  });

  it('events have been billed, and have run into budgets, funds and pauses', async () => {
    const rows = await sql('SELECT DISTINCT reason FROM billing.events ORDER BY 1');
    expect(rows.map(({ reason }) => reason)).toEqual([
      'budget_total_exceeded',
      'out_of_funds',
      'paused',
      null,
    ]);
  });

  it('no answer was a 500, or otherwise unexpected', () => {
    expect(deployment.errorsLogged().slice(0, 5)).toEqual([]);
    expect([...new Set(traffic.surprises)].slice(0, 5)).toEqual([]);
  });

  it.each(Object.keys(CLIENTS))('the %s are stored once, as answered', async (name) => {
    expect.hasAssertions();
    await clients[name]!.check();
  });

  it('no event was billed past the highest budget since its ad was served', async () => {
    const exceeded = await sql(`
      WITH batches AS MATERIALIZED (
        SELECT campaign_id, recorded_at, min(revision) AS served,
          sum(sum(billed)) OVER (PARTITION BY campaign_id ORDER BY recorded_at) AS spent
        FROM ${EVENTS} WHERE billed > 0 GROUP BY 1, 2
      )
      SELECT * FROM batches b WHERE spent > (
        SELECT max(budget_total) FROM billing.terms t WHERE t.campaign_id = b.campaign_id
          AND (revision = served OR revision > served AND effective_at <= recorded_at))
      LIMIT 5`);
    expect(exceeded).toEqual([]);
  });

  it('no balance was ever overdrawn, and each is its payments less its events and tax', async () => {
    expect(await sql('SELECT * FROM billing.postings WHERE balance_after < 0 LIMIT 5')).toEqual([]);
    const wrong = await sql(`
      WITH spend AS MATERIALIZED (SELECT advertiser_id, sum(billed) AS billed FROM billing.events GROUP BY 1)
      SELECT advertiser_id, balance FROM billing.accounts a WHERE balance IS DISTINCT FROM
        (SELECT sum(CASE WHEN kind IN ('card_refund', 'dispute') THEN -amount ELSE amount END)
          FROM billing.movements WHERE advertiser_id = a.advertiser_id) -
        (SELECT billed FROM spend WHERE advertiser_id = a.advertiser_id) +
        (SELECT coalesce(sum(amount), 0) FROM billing.reversals WHERE advertiser_id = a.advertiser_id) -
        (SELECT coalesce(sum(CASE kind WHEN 'invoice' THEN tax ELSE -tax END), 0)
          FROM billing.invoices WHERE advertiser_id = a.advertiser_id)`);
    expect(wrong).toEqual([]);
  });

  it('catalog and billing agree on all terms', async () => {
    const terms = `status, name, rate::float8, budget_total::float8, budget_daily::float8, starts_on,
      ends_on, pacing, landing_url, purchase_order, external_id`;
    expect(
      await sql(`SELECT DISTINCT ON (campaign_id) campaign_id AS id, ${terms}
        FROM billing.terms ORDER BY campaign_id, revision DESC`),
    ).toEqual(await sql(`SELECT id, ${terms} FROM catalog.campaigns ORDER BY id`));
  });

  it('adtill verify passes', async () => {
    const { status, stdout, stderr } = await runCli(['verify'], deployment.env);
    expect(status === 0 ? '' : `${status}: ${stdout}${stderr}`).toBe('');
  });

  it.each([0, 1])('server %i has recovered by itself', async (server) => {
    const api = deployment.api(server);
    expect((await fetch(`${api.url}/readyz`)).status).toBe(200);
    const campaign = await api.createCampaign((await api.createAdvertiser({ funds: '1' })).id);
    expect(await api.send(click(campaign.id))).toMatchObject([
      { status: 'recorded', billed: '1.00' },
    ]);
  });
});
