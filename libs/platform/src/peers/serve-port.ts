import { createHash, timingSafeEqual } from 'node:crypto';
import { AppError, InvalidError, UnauthenticatedError } from '@adtill/kernel';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { actAs } from '../actor';
import { AbandonedError, CancellableRead } from '../database/cancellable-read';
import { LockLimit } from '../database/lock-limit';
import { hangUpOf } from '../http/hang-up';
import { toProblem } from '../http/problem';
import { sendProblem } from '../http/problem.filter';
import type { Logger } from '../logger';
import { toPlainError } from './plain-error';
import { peerPath, type PeerCall, type PortShape } from './port-shape';

type Method = (...args: readonly unknown[]) => Promise<unknown>;

/** Gives each method in `shape` a route, which only the holders of `key` may call. */
export function servePort<Port extends object>(
  server: FastifyInstance,
  shape: PortShape<Port>,
  port: Port,
  { key, logger }: { key: string; logger: Logger },
): void {
  const expected = digest(`Bearer ${key}`);
  const onRequest = ({ headers }: FastifyRequest, reply: FastifyReply, next: () => void): void => {
    if (timingSafeEqual(digest(headers.authorization ?? ''), expected)) next();
    else sendProblem(reply, toProblem(new UnauthenticatedError('Only for Adtill’s services')));
  };
  const errorHandler = (err: unknown, { id }: FastifyRequest, reply: FastifyReply): void => {
    const { status, detail } = toProblem(err);
    if (status === 500 && !(err instanceof AbandonedError))
      logger.error({ err, request_id: id }, 'request failed');
    const message = `The ${shape.context} service says: ${detail} (${id})`;
    const thrown = err instanceof AppError ? toPlainError(err) : { name: 'Error', message };
    reply.status(status).send({ thrown });
  };
  for (const name of Object.keys(shape.methods)) {
    const method = (port[name as keyof Port] as Method).bind(port);
    server.post(
      peerPath(shape.context, name),
      { config: { access: 'open', maxJsonValues: Infinity }, onRequest, errorHandler },
      async ({ body }, reply) => {
        const { args, author, isCancellable, lockLimitMs } = parseCall(body);
        const act = (): Promise<unknown> => actAs(author, () => method(...args));
        const run = (): Promise<unknown> =>
          lockLimitMs ? new LockLimit(lockLimitMs).run(act) : act();
        const value = await (isCancellable ? new CancellableRead(hangUpOf(reply)).run(run) : run());
        return { returned: { value } };
      },
    );
  }
}

/** Digests have one length, which a comparison in constant time needs. */
function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

function parseCall(body: unknown): PeerCall {
  const { args, author, isCancellable, lockLimitMs } = Object(body) as Partial<PeerCall>;
  if (!Array.isArray(args) || typeof author?.actor !== 'string')
    throw new InvalidError('A call needs args and an author');
  if (lockLimitMs !== undefined && !(Number.isInteger(lockLimitMs) && lockLimitMs > 0))
    throw new InvalidError('A call’s lockLimitMs must be a whole number above zero');
  return { args, author, isCancellable: isCancellable === true, lockLimitMs };
}
