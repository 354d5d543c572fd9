import { Jobs } from '@adtill/platform';
import { FakeClock, useApp } from '@test/app';
import { runCli } from '@test/cli';
import { startInstance } from '@test/instance';
import { ARRIVES, linksFor, onServer, open, servedCampaign } from '@test/links';
import { withRealWaits } from '@test/serving-waits';
import { lockOf, until, whileHolding } from '@test/waiting';

const clock = new FakeClock('2026-11-10T12:00:00Z');
const app = useApp({ clock });
let campaign: { id: string; advertiser_id: string };
let other: Awaited<ReturnType<typeof startInstance>>;

beforeEach(async () => {
  campaign = await servedCampaign(app.api);
  other = await startInstance(app.env, clock);
});
afterEach(() => other.stop());

const links = (api = app.api, fields = {}) => linksFor(api, { id: campaign.id }, fields);
const spend = async () => (await app.api.campaign(campaign.id)).spend_total;

it('makes the secret at the first start, and shares it', async () => {
  other.nest.get(Jobs).start();
  await until(async () => (await app.sql('SELECT FROM serving.link_secrets')).length > 0);
  expect(await open(onServer(other.url, (await links()).click))).toMatchObject(ARRIVES);
  expect(await spend()).toBe('1.00');
});

it('honours old and new links on every instance right after a rotation', async () => {
  const before = await links(other.api);
  expect(await app.api.ok('POST', '/link-secret/rotate')).toMatchObject({ revoked: 0 });
  const after = await links();
  expect(/t=\d+/.exec(after.click)![0]).not.toBe(/t=\d+/.exec(before.click)![0]);
  expect(await open(onServer(other.url, after.click))).toMatchObject(ARRIVES);
  expect(await open(before.click)).toMatchObject(ARRIVES);
  expect(await spend()).toBe('2.00');
});

it('gives each of several rotations at once a secret of its own', async () => {
  const rotations = [app.api, other.api, app.api].map((api) =>
    api.ok('POST', '/link-secret/rotate'),
  );
  expect(new Set((await Promise.all(rotations)).map(({ number }) => number)).size).toBe(3);
});

it('revokes old secrets from the command line', async () => {
  const leaked = await links();
  const { stdout } = await runCli(['link-secret', 'rotate', '--revoke-old', '--json'], app.env);
  const { number, revoked } = JSON.parse(stdout);
  expect(revoked).toBe(number - 1);
  clock.advance(500);
  expect(await open(leaked.click)).toMatchObject({ status: 404, location: null });
  expect(await open((await links()).click)).toMatchObject(ARRIVES);
  expect(await spend()).toBe('1.00');
});

it('leads a visitor on while the account is locked, and bills afterwards', async () => {
  const { click } = await links();
  const answer = await whileHolding(app.pool, lockOf(campaign.advertiser_id), () =>
    withRealWaits(() => open(click)),
  );
  expect(answer).toMatchObject(ARRIVES);
  await until(async () => (await spend()) === '1.00');
});

it('leads a visitor on while the database is silent', async () => {
  const served = await links(other.api, { visitor: 'v' });
  other.proxy.swallow();
  clock.advance(60_000);
  // Far sooner than any of the database's own timeouts.
  const signal = AbortSignal.timeout(4_000);
  await withRealWaits(async () => {
    expect(await open(served.click, { signal })).toMatchObject(ARRIVES);
    expect((await open(served.impression)).status).toBe(200);
  });
});
