import { setTimeout as sleep } from 'node:timers/promises';
import { skipWaits } from '@test/activity';
import { until, whileHolding } from '@test/waiting';
import { Pool } from 'pg';
import { Build, type Settings } from '../build';
import type { Question } from '../exchange';
import type { Surroundings } from '../surroundings';
import type { Business } from './business';
import * as history from './history';
import { questionsFor } from './questions';

export interface Installation {
  name: string;
  settings: Settings;
  sites: Business[];
}

/** Long enough for the jobs that a start or a change sets off. */
export const SETTLE_MS = 3_000;

const PEER_KEY = 'the-key-between-services-0123456789abcdef';

const schemaOf = (site: Business, context: string) =>
  site.isTenant ? `${site.name}_${context}` : context;

/** Has the build live through the history and be killed at work. Gives each site's questions. */
export async function writeDatabase(
  checkout: string,
  { settings, sites }: Installation,
  surroundings: Surroundings,
) {
  const full = sites.filter((site) => site.history === 'full');
  const questions = new Map<Business, Question[]>();
  const buildAt = (now: string, more = {}) =>
    new Build(checkout, now, { ...settings, ...surroundings.settings, ...more });
  const during = async (build: Build, work: (server: Server) => Promise<void>) => {
    const server = await build.serve('--migrate');
    try {
      for (const site of sites) site.url = server.url;
      await sleep(SETTLE_MS);
      await work(server);
      await sleep(SETTLE_MS);
    } finally {
      await server.stop();
    }
  };

  await during(buildAt(history.JANUARY), async () => {
    for (const site of sites) await history.open(site, surroundings.receiverOrigin);
    for (const site of full) await history.january(site);
  });
  await during(buildAt(history.FEBRUARY), async () => {
    for (const site of full) await history.february(site);
  });
  // Billing keeps receipts only for a catalog that runs as a service of its own.
  for (const site of full.filter(({ isTenant }) => !isTenant)) {
    const peer = { ADTILL_PEER_KEY: PEER_KEY };
    await during(buildAt('2026-02-04T10:00:00Z', peer), ({ url }) => {
      const catalog = {
        ADTILL_CONTEXTS: 'catalog',
        ADTILL_BILLING_URL: url,
        ADTILL_IDENTITY_URL: url,
      };
      return during(buildAt('2026-02-04T10:01:00Z', { ...peer, ...catalog }), () =>
        site.call('PATCH', `/campaigns/${site.made.views.id}`, { budget_total: '1800' }),
      );
    });
  }
  await during(buildAt(history.MARCH), async (server) => {
    for (const site of full) await history.march(site);
    await sleep(SETTLE_MS);
    await leaveDeliveriesPending(sites, surroundings);
    for (const site of sites) questions.set(site, await questionsFor(site));
    await leaveOutboxesFull(sites, surroundings, server);
  });
  return questions;
}

type Server = Awaited<ReturnType<Build['serve']>>;

/** Each site gets one that waits for a retry. A disabled webhook has one too, and a failed one. */
async function leaveDeliveriesPending(sites: Business[], { receiver, sql }: Surroundings) {
  const { answer } = receiver;
  receiver.answer = (response) => response.writeHead(500).end();
  const latest = async (site: Business, { id }: { id: string }) =>
    (await site.call('GET', `/webhooks/${id}/deliveries?order=desc`)).data[0];
  const refusedOnce = async (site: Business, webhook: { id: string }) => {
    await site.call('POST', `/webhooks/${webhook.id}/test`);
    await until(async () => (await latest(site, webhook)).attempts.length > 0);
    return latest(site, webhook);
  };
  for (const site of sites.filter(({ history }) => history === 'full')) {
    const webhook = await site.call('POST', '/webhooks', { url: receiver.url, description: 'Old' });
    await refusedOnce(site, webhook);
    await until(async () => {
      await skipWaits({ sql }, schemaOf(site, 'activity'));
      return (await latest(site, webhook)).status === 'failed';
    });
    await refusedOnce(site, webhook);
    await site.call('PATCH', `/webhooks/${webhook.id}`, { enabled: false });
    site.made.disabledWebhook = webhook;
  }
  for (const site of sites) site.made.pendingDelivery = await refusedOnce(site, site.made.webhook);
  receiver.answer = answer;
}

/** With the trail locked, nothing leaves an outbox before the server is killed. */
async function leaveOutboxesFull(sites: Business[], { settings }: Surroundings, server: Server) {
  const pool = new Pool({ connectionString: settings.DATABASE_URL });
  const trails = sites.map((site) => `${schemaOf(site, 'activity')}.entries`);
  await whileHolding(pool, `LOCK TABLE ${trails.join(', ')} IN SHARE MODE`, async () => {
    for (const site of sites) await history.lastChanges(site);
    await server.stop('SIGKILL');
  }).finally(() => pool.end());
}
