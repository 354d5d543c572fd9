import { UnavailableError } from '@adtill/kernel';
import { request } from 'undici';
import { currentAuthor } from '../actor';
import { CancellableRead } from '../database/cancellable-read';
import { LockLimit } from '../database/lock-limit';
import { fromPlainError, type PlainError } from './plain-error';
import { peerPath, type MethodKind, type PeerCall, type PortShape } from './port-shape';

/** A write outlasts the other side's retries, but not the transaction that waits for it here. */
const TIMEOUTS_MS = { read: 5_000, write: 20_000, render: 60_000, scan: 12 * 3_600_000 };
const NEVER_SENT = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT)$/;

export interface Peer {
  readonly url: string;
  readonly key: string;
  readonly timeoutsMs?: Readonly<Record<MethodKind, number>>;
}

interface Answer {
  readonly returned?: { readonly value?: unknown };
  readonly thrown?: PlainError;
}

/** The port of a context that runs elsewhere. `peer` is asked at each call, and may throw. */
export function remotePort<Port extends object>(shape: PortShape<Port>, peer: () => Peer): Port {
  const methods = Object.entries<MethodKind>(shape.methods).map(([method, kind]) => [
    method,
    async (...args: unknown[]) => call(peer(), { context: shape.context, method, kind }, args),
  ]);
  return Object.fromEntries(methods) as Port;
}

async function call(
  { url, key, timeoutsMs = TIMEOUTS_MS }: Peer,
  { context, method, kind }: { context: string; method: string; kind: MethodKind },
  args: readonly unknown[],
): Promise<unknown> {
  const { actor, name } = currentAuthor();
  // In JSON an argument that is left out would become null.
  const given = args.slice(0, args.findLastIndex((arg) => arg !== undefined) + 1);
  const hangUp = kind === 'write' ? undefined : CancellableRead.current?.hangUp;
  const timeout = AbortSignal.timeout(timeoutsMs[kind]);
  const body: PeerCall = {
    args: given,
    author: { actor, name },
    isCancellable: hangUp !== undefined,
    lockLimitMs: LockLimit.current?.ms,
  };
  let status: number | undefined;
  let answer: Answer;
  try {
    const response = await request(url + peerPath(context, method), {
      method: 'POST',
      headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: hangUp ? AbortSignal.any([timeout, hangUp]) : timeout,
      headersTimeout: 0,
    });
    status = response.statusCode;
    answer = (await response.body.json()) as Answer;
    if (!answer.returned && !answer.thrown) throw new Error(`It answered with status ${status}`);
  } catch (cause) {
    hangUp?.throwIfAborted();
    // Naming `timeout` here also keeps it alive: `AbortSignal.any` holds its sources weakly.
    throw unanswered(context, kind, status, timeout.aborted ? timeout.reason : cause);
  }
  if (answer.thrown) throw fromPlainError(answer.thrown);
  return answer.returned?.value;
}

function unanswered(
  context: string,
  kind: MethodKind,
  status: number | undefined,
  cause: unknown,
): UnavailableError {
  const service = `The ${context} service`;
  const unavailable = (message: string): UnavailableError =>
    new UnavailableError('service_unavailable', message, { cause });
  if (status === 401 || status === 404) {
    return unavailable(
      `${service} refused the call; check ADTILL_${context.toUpperCase()}_URL, and ADTILL_PEER_KEY on both sides`,
    );
  }
  const { code } = Object(cause) as { code?: unknown };
  if (kind !== 'write' || NEVER_SENT.test(String(code)))
    return unavailable(`${service} does not answer`);
  return new UnavailableError(
    'outcome_unknown',
    `${service} did not answer, so a change may or may not have been saved`,
    { cause },
  );
}
