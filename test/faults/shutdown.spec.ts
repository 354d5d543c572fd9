import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiClient, click } from '@test/api-client';
import { startApp, useApp } from '@test/app';
import { startServer } from '@test/cli';
import { ARRIVES, linksFor, open, servedCampaign } from '@test/links';
import { EVENTS } from '@test/stored';
import { lockOf, until, whileHolding } from '@test/waiting';

const app = useApp();

it('fails no accepted request on SIGTERM under load', async () => {
  const { id: owner } = await app.api.createAdvertiser({ funds: '100000' });
  const { id } = await app.api.createCampaign(owner, { budget_total: '100000' });
  const { id: held } = await app.api.createAdvertiser();
  const server = await startServer(app.env);
  const api = new ApiClient(server.url);
  const answers: { reference: string; status: number }[] = [];

  const sendEvent = (reference: string) =>
    api.post('/events', { events: [click(id, { id: reference })] });
  const pay = (reference: string, to = owner) =>
    api.post(`/advertisers/${to}/payments`, { amount: '1', reference });
  const clients = Array.from({ length: 32 }, async (_, client) => {
    for (let n = 0; ; n++) {
      const reference = `load-${client}-${n}`;
      const answer = await (client % 8 ? sendEvent : pay)(reference).catch(() => undefined);
      if (!answer) return;
      answers.push({ reference, status: answer.status });
    }
  });
  await until(() => answers.length > 300);
  const { slow, answeredBefore } = await whileHolding(app.pool, lockOf(held), async () => {
    const slow = pay('slow', held);
    const waits = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'
      AND clock_timestamp() - query_start > '300 ms'`;
    await until(async () => (await app.sql(waits)).length > 0);
    server.child.kill('SIGTERM');
    const answeredBefore = answers.length;
    await Promise.all(clients);
    return { slow, answeredBefore };
  });

  expect((await slow).status).toBe(201);
  const { status, stderr } = await server.exited;
  expect(status).toBe(0);
  expect(answers.length).toBeGreaterThan(answeredBefore);
  expect(answers.filter((answer) => answer.status >= 300)).toEqual([]);
  // Whoever got no answer was never let in: the log and the books show the answered requests only.
  expect(stderr.match(/"method":"POST"/g)).toHaveLength(answers.length + 1);
  const stored = await app.sql(`SELECT id FROM ${EVENTS}
    UNION ALL SELECT reference FROM billing.movements WHERE kind = 'payment' AND reference LIKE 'load-%'`);
  expect(stored.map((row) => row.id).sort()).toEqual(answers.map((a) => a.reference).sort());
  expect(await app.verify()).toEqual([]);
});

it('finishes on SIGTERM the charge of a visitor who has already been sent on', async () => {
  const { id, advertiser_id } = await servedCampaign(app.api);
  const server = await startServer(app.env);
  const links = await linksFor(new ApiClient(server.url), { id });
  await whileHolding(app.pool, lockOf(advertiser_id), async () => {
    expect(await open(links.click)).toMatchObject(ARRIVES);
    server.child.kill('SIGTERM');
    // Long enough for a server that does not wait to have closed its database.
    await Promise.race([server.exited, sleep(1_500)]);
  });
  expect((await server.exited).status).toBe(0);
  expect((await app.api.campaign(id)).spend_total).toBe('1.00');
});

it('does not wait for a connection that a browser opened ahead and never used', async () => {
  const other = await startApp();
  const spare = connect(Number(new URL(other.url).port), '127.0.0.1');
  const closed = once(spare, 'close');
  await once(spare, 'connect');
  await other.api.get('/advertisers');
  await other.stop();
  await closed;
  expect(spare.bytesRead).toBe(0);
});
