import { setTimeout as sleep } from 'node:timers/promises';
import { startReceiver } from '../test/support/activity';
import { ApiClient } from '../test/support/api-client';
import type { Bench } from './main';
import { setStage, type Stage } from './stage';

/** Drains a webhook's backlog, and then one ten times as long, on a database of their own. */
export async function benchBacklog({ card, waiting }: Bench) {
  const stage = await setStage();
  await stage.stopServer();
  const server = await stage.serve({ ADTILL_WEBHOOKS_ALLOW_PRIVATE: 'true' });
  try {
    const api = new ApiClient(server.url);
    // The first also warms the server up.
    await drain(stage, api, waiting / 10);
    const short = await drain(stage, api, waiting / 10);
    const long = await drain(stage, api, waiting);
    card.note('Webhook messages a second, from a backlog', 1_000 / long);
    card.under('Time for a webhook message, with ten times the backlog', long / short, 1.5);
  } finally {
    await server.stop();
    await stage.clear();
  }
}

/** Gives the milliseconds for each message. */
async function drain({ pool }: Stage, api: ApiClient, count: number) {
  const times: number[] = [];
  const receiver = await startReceiver((response) => {
    times.push(performance.now());
    response.end();
  });
  try {
    const { id } = await api.ok('POST', '/webhooks', { url: receiver.url });
    await pool.query(
      `INSERT INTO activity.deliveries (id, webhook_id, message, status, attempts, next_attempt_at, created_at)
       SELECT id, $1, json_build_object('id', id, 'type', 'webhook.test', 'timestamp', at, 'data', '{}'::json),
         'pending', '[]', at, at
       FROM (SELECT gen_random_uuid() AS id, now() - n * interval '1 ms' AS at FROM generate_series($2, 1, -1) n) given`,
      [id, count],
    );
    const startMs = performance.now();
    while (times.length < count) {
      if (performance.now() - (times.at(-1) ?? startMs) > 60_000)
        throw new Error('The backlog has stopped draining');
      await sleep(100);
    }
    if (new Set(receiver.received.map(({ headers }) => headers['webhook-id'])).size !== count)
      throw new Error('A message came twice');
    return (times.at(-1)! - times[0]!) / count;
  } finally {
    receiver.stop();
  }
}
