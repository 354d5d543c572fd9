import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { DeliverEventsJob } from '@adtill/platform';
import type { INestApplicationContext } from '@nestjs/common';
import { ReportFailedSignInsJob } from '../../libs/identity/src/presentation/report-failed-sign-ins.job';
import type { ApiClient } from './api-client';
import type { TestApp } from './app';

/** Does at once what the server's job does twice a second. */
export async function collect({ nest }: { nest: INestApplicationContext }) {
  for (const channel of nest.get(DeliverEventsJob).channels) while (await channel.deliverBatch());
}

/** The entries that `work` leaves in the trail, oldest first. */
export async function trailOf(app: TestApp, work: () => Promise<unknown>): Promise<any[]> {
  await collect(app);
  const [last] = (await app.api.ok('GET', '/activity?order=desc&limit=1')).data;
  await work();
  await collect(app);
  const { data } = await app.api.ok('GET', '/activity?order=desc&limit=200');
  return data.filter(({ id }: any) => !last || id > last.id).reverse();
}

/** A webhook receiver on loopback, which answers as `answer` says at the time. */
export async function startReceiver(
  answer: (response: ServerResponse) => unknown = (r) => r.end(),
) {
  const received: { headers: any; body: string }[] = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      received.push({ headers: request.headers, body });
      receiver.answer(response);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const stop = () => server.close().closeAllConnections();
  const receiver = { url: `http://127.0.0.1:${port}/hook`, port, received, answer, stop };
  return receiver;
}

/** Makes every pending delivery due. */
export function skipWaits({ sql }: Pick<TestApp, 'sql'>, schema = 'activity') {
  return sql(
    `UPDATE ${schema}.deliveries SET next_attempt_at = created_at WHERE status = 'pending'`,
  );
}

export async function wholeTrail(api: ApiClient, query = '', cursor = ''): Promise<any[]> {
  const { data, next_cursor } = await api.ok('GET', `/activity?${query}${cursor}`);
  if (next_cursor === null) return data;
  return [...data, ...(await wholeTrail(api, query, `&cursor=${next_cursor}`))];
}

/** Also reports the failed sign-ins that are due. */
export async function collectFailures({ nest }: TestApp) {
  await nest.get(ReportFailedSignInsJob).run();
  await collect({ nest });
}
