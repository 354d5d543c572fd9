import type { FastifyInstance, FastifyReply } from 'fastify';
import { AbandonedError, CancellableRead } from '../database/cancellable-read';

/**
 * Runs each GET as a `CancellableRead`, and leaves every other route as it is. Open routes stay out too,
 * because following a tracking link charges.
 */
export function watchForHangUps(server: FastifyInstance): void {
  server.addHook('onRoute', (route) => {
    const { method, config, handler } = route;
    if ((method !== 'GET' && method !== 'HEAD') || config?.access === 'open') return;
    route.handler = function (request, reply) {
      return new CancellableRead(hangUpOf(reply)).run(() => handler.call(this, request, reply));
    };
  });
}

export function hangUpOf({ raw, request }: FastifyReply): AbortSignal {
  const controller = new AbortController();
  const abandon = (): void => {
    // The answer to HEAD is finished while its report is still being read.
    if (!raw.writableFinished || request.method === 'HEAD') controller.abort(new AbandonedError());
  };
  if (raw.destroyed) abandon();
  else raw.once('close', abandon);
  return controller.signal;
}
