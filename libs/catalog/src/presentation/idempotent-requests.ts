import { createHash } from 'node:crypto';
import type { Caller, Id } from '@adtill/kernel';
import { Every, type Job } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { ForgetOldKeys } from '../application/idempotency/forget-old-keys';
import { RunOnce } from '../application/idempotency/run-once';

export interface KeyedRequest {
  readonly route: string;
  readonly key: string | null;
  readonly caller: Caller;
  /** The use case's input, so that the order of a body's fields does not matter. */
  readonly content: object;
  readonly advertiserId?: Id;
}

/** Serves the `Idempotency-Key` header. */
@Every({ intervalMs: 3_600_000 })
export class IdempotentRequests implements Job {
  constructor(private readonly commands: CommandBus) {}

  async answer<Response extends object>(
    request: KeyedRequest,
    work: () => Promise<Response>,
  ): Promise<Response> {
    const { route, key, caller, content, advertiserId } = request;
    if (key === null) return work();
    const fingerprint = createHash('sha256').update(JSON.stringify(content)).digest('hex');
    const scope = { actor: caller.actor, route, key };
    return (await this.commands.execute(
      new RunOnce({ scope, fingerprint, advertiserId, work }),
    )) as Response;
  }

  run(): Promise<void> {
    return this.commands.execute(new ForgetOldKeys());
  }
}
