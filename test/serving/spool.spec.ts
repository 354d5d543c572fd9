import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BillingPort } from '@adtill/billing';
import { UnavailableError } from '@adtill/kernel';
import { createLogger } from '@adtill/platform';
import { ApiClient } from '@test/api-client';
import { FakeClock, startApp, useApp } from '@test/app';
import { expectBooksToAgree } from '@test/books';
import { runCli, startServer } from '@test/cli';
import { DatabaseProxy } from '@test/database-proxy';
import { startInstance } from '@test/instance';
import { ARRIVES, filled, linksFor, onServer, open, servedCampaign } from '@test/links';
import { metricsOf } from '@test/metrics';
import { withRealWaits } from '@test/serving-waits';
import { newDataDir, spoolFiles } from '@test/spool';
import { EVENTS } from '@test/stored';
import { lockOf, until, whileHolding } from '@test/waiting';
import { DrainSpoolJob } from '../../libs/serving/src/presentation/drain-spool.job';
import { ForgetVisitorsJob } from '../../libs/serving/src/presentation/forget-visitors.job';

const HOUR_MS = 3_600_000;
const clock = new FakeClock('2026-11-10T12:00:00Z');
const dataDir = newDataDir();
const app = useApp({ clock }, { ADTILL_DATA_DIR: dataDir });
const cleanUps: (() => unknown)[] = [];
let campaign: { id: string; advertiser_id: string };

beforeEach(async () => {
  clock.set('2026-11-10T12:00:00Z');
  campaign = await servedCampaign(app.api);
});
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  await expectBooksToAgree(app);
});

const links = (fields = {}, api = app.api) => linksFor(api, { id: campaign.id }, fields);
const spend = async () => (await app.api.campaign(campaign.id)).spend_total;
const drain = ({ nest } = app) => nest.get(DrainSpoolJob).run(new AbortController().signal);

/** Opens links at an instance on the same data folder whose database is away for good. */
async function cutOff(settings = {}) {
  const instance = await startInstance({ ...app.env, ...settings }, clock);
  cleanUps.push(instance.stop);
  await links({}, instance.api);
  await instance.proxy.stop();
  return (link: string) => withRealWaits(() => open(onServer(instance.url, link)));
}

it('bills each kind of link once, as of when it was opened, however long it waited', async () => {
  campaign = await servedCampaign(app.api, { pricing_model: 'cpm', rate: '5' });
  const served = await links({ placement: 'Łódź "1"\n' });
  const notice = filled((await links({ links: 'openrtb' })).billing_notice, '2');
  const openThere = await cutOff();
  clock.advance(HOUR_MS);
  const openedAt = clock.now();
  const opened = await Promise.all([served.click, served.impression, notice].map(openThere));
  expect(opened).toMatchObject([ARRIVES, { status: 200 }, { status: 204 }]);
  await app.api.ok('POST', `/campaigns/${campaign.id}/archive`);
  expect(await spend()).toBe('0.00');

  clock.advance(72 * HOUR_MS);
  await Promise.all([drain(), drain()]);
  const stored = `SELECT * FROM ${EVENTS} WHERE campaign_id = $1 ORDER BY billed`;
  expect(await app.sql(stored, [campaign.id])).toMatchObject([
    { kind: 'click', billed: '0', occurred_at: openedAt, placement: 'Łódź "1"\n' },
    { kind: 'impression', billed: '0.002', occurred_at: openedAt, placement: null },
    { kind: 'impression', billed: '0.005', occurred_at: openedAt },
  ]);
  expect(spoolFiles(dataDir)).toEqual([]);
});

it('holds a visitor to one click an hour, in whatever order the clicks are charged', async () => {
  const [before, soonAfter, first, again, later] = await Promise.all(
    Array.from({ length: 5 }, async () => (await links({ visitor: 'v' })).click),
  );
  await open(before);
  const openThere = await cutOff();
  for (const [minutes, link] of [
    [30, soonAfter],
    [40, first],
    [10, again],
  ] as const) {
    clock.advance(minutes * 60_000);
    await openThere(link);
  }
  clock.advance(3 * HOUR_MS);
  await app.nest.get(ForgetVisitorsJob).run(new AbortController().signal);
  await open(later);
  await drain();
  expect(await spend()).toBe('3.00');
});

it('bills other advertisers while one is locked, and that one afterwards', async () => {
  const [held, heldLink] = [campaign, (await links()).click];
  campaign = await servedCampaign(app.api);
  const openThere = await cutOff();
  await Promise.all([heldLink, (await links()).click].map(openThere));
  const { draining } = await whileHolding(app.pool, lockOf(held.advertiser_id), async () => {
    const draining = drain();
    await until(async () => (await spend()) === '1.00');
    expect(spoolFiles(dataDir)).not.toEqual([]);
    return { draining };
  });
  await draining;
  expect([(await app.api.campaign(held.id)).spend_total, spoolFiles(dataDir)]).toEqual([
    '1.00',
    [],
  ]);
});

it.each([
  [23, '1.00'],
  [25, '0.00'],
])('with billing on a wrong database for %i hours, bills %s for a click', async (hours, billed) => {
  const { click } = await links({ visitor: 'v' });
  const wrong = jest
    .spyOn(app.nest.get(BillingPort), 'chargeServedEvents')
    .mockImplementation(async (_, events) => events.map(() => 'unknown_campaign'));
  cleanUps.push(() => wrong.mockRestore());
  expect(await open(click)).toMatchObject(ARRIVES);
  await expect(drain()).rejects.toThrow('Is it on the right database?');
  clock.advance(hours * HOUR_MS);
  await drain().catch(() => {});
  wrong.mockRestore();
  await drain();
  expect([await spend(), spoolFiles(dataDir)]).toEqual([billed, []]);
});

it('does not let a deleted campaign’s click stand for the visitor’s next one', async () => {
  const fields = { landing_url: 'https://shop.test/' };
  const deleted = await app.api.createCampaign(campaign.advertiser_id, fields);
  const [lost, kept] = await Promise.all(
    [deleted, campaign].map(({ id }) => linksFor(app.api, { id, item: 'sku' }, { visitor: 'v' })),
  );
  await app.api.ok('DELETE', `/campaigns/${deleted.id}`);
  await open(lost.click);
  await open(kept.click);
  clock.advance(2 * HOUR_MS);
  await open(kept.click);
  expect([await spend(), spoolFiles(dataDir)]).toEqual(['1.00', []]);
});

it.each(['service_unavailable', 'outcome_unknown'])(
  'takes %s from billing for an outage, and tries no further file',
  async (code) => {
    const served = [await links()];
    campaign = await servedCampaign(app.api);
    served.push(await links());
    for (const { click } of served) await (await cutOff())(click);
    expect(spoolFiles(dataDir)).toHaveLength(2);
    const charge = jest.spyOn(app.nest.get(BillingPort), 'chargeServedEvents');
    charge.mockRejectedValue(new UnavailableError(code, 'Billing does not answer'));
    await expect(drain()).rejects.toMatchObject({ code });
    expect(charge).toHaveBeenCalledTimes(1);
    charge.mockRestore();
    await drain();
    expect([await spend(), spoolFiles(dataDir)]).toEqual(['1.00', []]);
  },
);

it('is left alone by another business on the same data folder', async () => {
  const { click } = await links();
  await (
    await cutOff()
  )(click);
  const stranger = await startApp({}, { ADTILL_DATA_DIR: dataDir });
  await drain(stranger).finally(stranger.stop);
  await app.api.ok('POST', '/link-secret/rotate', { revoke_old: true });
  await drain();
  expect(await spend()).toBe('1.00');
});

it('takes one link once, and when full sends no visitor on and keeps room for clicks', async () => {
  const [first, second, third] = [await links(), await links(), await links()];
  const openThere = await cutOff({ ADTILL_SPOOL_MIB: '1' });
  for (let times = 0; times < 2; times++) await openThere(first.click);
  const [file] = spoolFiles(dataDir);
  const line = readFileSync(file, 'utf8');
  expect(line.split('\n')).toHaveLength(2);

  const copies = Math.floor(2 ** 20 / line.length) - 2;
  writeFileSync(join(dirname(file), '1-filler.closed'), line.repeat(copies));
  const elsewhere = await cutOff({ ADTILL_SPOOL_MIB: '1' });
  expect((await elsewhere(second.impression)).status).toBe(503);
  expect(await elsewhere(second.click)).toMatchObject(ARRIVES);
  const { status, headers, location } = await elsewhere(third.click);
  expect([status, headers.get('retry-after'), location]).toEqual([503, '1', null]);
  await drain();
  expect(await spend()).toBe('2.00');
});

it('bills what can be read of a damaged file, and keeps that file', async () => {
  const own = await startApp({ logger: createLogger('silent') }, { ADTILL_DATA_DIR: newDataDir() });
  cleanUps.push(own.stop);
  const { id } = await servedCampaign(own.api);
  const instance = await startInstance(own.env);
  cleanUps.push(instance.stop);
  const { click } = await linksFor(instance.api, { id });
  await instance.proxy.stop();
  await withRealWaits(() => open(click));
  appendFileSync(spoolFiles(own.env.ADTILL_DATA_DIR)[0], '\0\0\0\n{"id": 1}\n');
  await drain(own);
  expect((await own.api.campaign(id)).spend_total).toBe('1.00');
  expect(spoolFiles(own.env.ADTILL_DATA_DIR)).toEqual([expect.stringMatching(/\.damaged$/)]);
});

it('shows in a metric, outlives SIGKILL, and is billed by the next start', async () => {
  const proxy = await DatabaseProxy.before(app.env.DATABASE_URL);
  const server = await startServer({
    ...app.env,
    DATABASE_URL: proxy.url,
    ADTILL_METRICS_PORT: '0',
  });
  cleanUps.push(() => server.stop('SIGKILL'));
  const api = new ApiClient(server.url);
  const served = await Promise.all(Array.from({ length: 20 }, () => links({}, api)));
  expect(await metricsOf(server)).toMatchObject({ spool_bytes: 0, spool_lag_seconds: 0 });
  await proxy.stop();
  expect(await Promise.all(served.map(({ click }) => open(click)))).toMatchObject(
    Array(20).fill(ARRIVES),
  );
  const { spool_bytes, spool_lag_seconds } = await metricsOf(server);
  expect([spool_bytes > 20 * 200, spool_lag_seconds > 0]).toEqual([true, true]);
  await server.stop('SIGKILL');

  const next = await startServer(app.env);
  cleanUps.push(() => next.stop('SIGKILL'));
  await until(() => spoolFiles(dataDir).length === 0);
  expect(await spend()).toBe('20.00');
});

it('stops a start on a data folder that cannot be written', async () => {
  const env = { ...app.env, PORT: '0', ADTILL_DATA_DIR: '/dev/null/adtill' };
  expect(await runCli(['serve'], env)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('ADTILL_DATA_DIR must be a folder'),
  });
});
