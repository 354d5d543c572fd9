import { findNatsServer, NatsServer } from '../test/support/nats-server';
import { QueueClient } from '../test/support/queue-client';
import { batches } from './loads';
import type { Bench } from './main';
import { drive, interleave, repeat, type Load, type Sample } from './measure';

/** As many as the HTTP load has in flight, and as many again in the broker. */
const MAX_UNACKNOWLEDGED = 16;

/** A second server takes both loads, so that the first keeps its default settings. */
export async function benchQueue({ stage, card, hot, spread, rounds, seconds }: Bench) {
  if (!findNatsServer()) return console.error('  skipped, because nats-server is not installed');
  const broker = await new NatsServer().start();
  const server = await stage.serve({ NATS_URL: broker.url });
  const queue = await QueueClient.connect(broker.url);
  const billed = async () =>
    Number(await stage.one('SELECT coalesce(sum(impressions), 0) FROM billing.daily_totals'));

  /** From the first message published to the last one acknowledged. The latency is a publish's. */
  async function consume({ body, size }: Load): Promise<Sample> {
    const before = await billed();
    const startMs = performance.now();
    let published = 0;
    const publish = async () => {
      await queue.publish(body!());
      if (++published % 8 === 0) await queue.drained(MAX_UNACKNOWLEDGED);
    };
    const sample = await repeat([publish], size, seconds);
    await queue.drained();
    const rate = (published * size) / ((performance.now() - startMs) / 1000);
    if ((await billed()) - before !== published * size)
      throw new Error('Not every event was billed');
    return { ...sample, rate };
  }

  try {
    const overHttp = (load: Load) => drive({ ...stage, url: server.url }, load, seconds);
    const got = await interleave(
      {
        'HTTP beside the queue, hot': () => overHttp(batches(hot)),
        'Queue, hot': () => consume(batches(hot)),
        'HTTP beside the queue, spread': () => overHttp(batches(spread)),
        'Queue, spread': () => consume(batches(spread)),
      },
      rounds,
    );
    card.add(got);
    for (const load of ['hot', 'spread'] as const) {
      const ratio = got[`Queue, ${load}`].rate / got[`HTTP beside the queue, ${load}`].rate;
      card.atLeast(`Queue ÷ HTTP batches, ${load}`, ratio, 0.5);
    }
  } finally {
    await queue.close();
    await server.stop();
    await broker.remove();
  }
}
