import { ApiClient, click } from '@test/api-client';
import { useApp } from '@test/app';
import { startServer } from '@test/cli';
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
  const stored = await app.sql(`SELECT id FROM billing.events
    UNION ALL SELECT reference FROM billing.movements WHERE kind = 'payment' AND reference LIKE 'load-%'`);
  expect(stored.map((row) => row.id).sort()).toEqual(answers.map((a) => a.reference).sort());
  expect(await app.verify()).toEqual([]);
});
