import { join } from 'node:path';
import { startReceiver, wholeTrail } from '@test/activity';
import { ApiClient, click } from '@test/api-client';
import { useApp } from '@test/app';
import { runCli, startServer } from '@test/cli';
import { metricsOf } from '@test/metrics';
import { PEER_KEY } from '@test/services';
import { StripeStandIn } from '@test/stripe';
import { until } from '@test/waiting';

const app = useApp();
const servers: Awaited<ReturnType<typeof startServer>>[] = [];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.stop('SIGKILL'))));

const skewed = (seconds: number) => ({
  ...app.env,
  NODE_OPTIONS: `--require "${join(__dirname, '../support/skewed-date.js')}"`,
  SKEW_MS: String(seconds * 1_000),
});

async function serve(env: Record<string, string>) {
  const server = await startServer({ ...env, ADTILL_METRICS_PORT: '0' }, []);
  servers.push(server);
  return { ...server, api: new ApiClient(server.url) };
}

const secondsAhead = (instant: string) => (Date.parse(instant) - Date.now()) / 1_000;
/** To the nearest 90 seconds, however slow the machine is. */
const roughly = (seconds: number) => Math.round(seconds / 90) * 90 + 0;

it.each([90, -90])('agrees with an instance whose clock is %d s ahead, and warns', async (skew) => {
  const other = await serve(skewed(skew));
  const { id: owner } = await app.api.createAdvertiser({ funds: '10' });
  const { id } = await app.api.createCampaign(owner);
  await app.api.ok('POST', `/campaigns/${id}/pause`);
  expect(await other.api.send(click(id))).toMatchObject([{ reason: 'paused' }]);
  const resumed = await other.api.ok('POST', `/campaigns/${id}/resume`);
  const { results } = await app.api.ok('POST', '/eligibility', { campaigns: [{ id }] });
  expect(results).toMatchObject([{ eligible: true }]);
  expect(await app.api.send(click(id))).toMatchObject([{ reason: null }]);
  expect(roughly(secondsAhead(resumed.updated_at))).toBe(0);

  await app.api.ok('POST', `/campaigns/${id}/archive`);
  const statuses = async () =>
    (await wholeTrail(app.api, `subject_id=${id}`)).map(({ after }) => after.status);
  await until(async () => (await statuses()).length === 4);
  expect(await statuses()).toEqual(['active', 'paused', 'active', 'archived']);
  expect(other.output.stderr.match(/clock differs from the database’s/g)).toHaveLength(1);
  expect(roughly((await metricsOf(other)).clock_offset_seconds)).toBe(skew);
});

it('signs webhooks and checks Stripe’s signature by the database’s time', async () => {
  const [stripe, receiver] = [await new StripeStandIn().listen(), await startReceiver()];
  try {
    const allow = { ADTILL_WEBHOOKS_ALLOW_PRIVATE: 'true' };
    const { api, url } = await serve({ ...skewed(900), ...stripe.settings, ...allow });
    const notice = { id: 'evt_1', type: 'ping', livemode: false, data: { object: {} } };
    expect(await stripe.send(url, notice)).toBeLessThan(300);

    const { id } = await api.ok('POST', '/webhooks', { url: receiver.url });
    await api.ok('POST', `/webhooks/${id}/test`);
    await until(() => receiver.received.length > 0);
    const sentAt = Number(receiver.received[0]!.headers['webhook-timestamp']);
    expect(roughly(sentAt - Date.now() / 1_000)).toBe(0);
    await api.delete(`/webhooks/${id}`);
  } finally {
    stripe.stop();
    receiver.stop();
  }
});

it('sets a command’s clock too', async () => {
  const { status, stderr } = await runCli(['verify'], skewed(90));
  expect([status, stderr]).toEqual([0, expect.stringContaining('clock differs')]);
});

it('has a service follow billing rather than its own database', async () => {
  const peers = { ADTILL_PEER_KEY: PEER_KEY };
  const billing = await serve({ ...skewed(90), ...peers, ADTILL_CLOCK: 'machine' });
  const catalog = await serve({
    ...app.env,
    ...peers,
    ADTILL_CONTEXTS: 'identity,catalog',
    ADTILL_BILLING_URL: billing.url,
  });
  const advertiser = { name: 'Acme', country: 'DE', currency: 'EUR', time_zone: 'UTC' };
  const { created_at } = await catalog.api.ok('POST', '/advertisers', advertiser);
  expect(roughly(secondsAhead(created_at))).toBe(90);
  expect(catalog.output.stderr).toContain('clock differs from billing’s');
});
