import { Clock, IdempotencyKeyReusedError, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { IdempotencyStore, type FirstRequest, type IdempotencyScope } from './idempotency.store';

export interface KeyedRequest {
  readonly scope: IdempotencyScope;
  readonly fingerprint: string;
  /** The advertiser in whose queue the transaction waits, if it exists already. */
  readonly advertiserId: Id | undefined;
}

@Injectable()
export class IdempotentRequests {
  constructor(
    private readonly keys: IdempotencyStore,
    private readonly clock: Clock,
  ) {}

  /** For work that is too long for one transaction: ask first, and call `answerOnce` for its last step. */
  async findAnswer({ scope, fingerprint }: KeyedRequest): Promise<object | null> {
    const first = await this.keys.find(scope);
    return first && answerOf(first, fingerprint);
  }

  /** The use cases that `handle` runs join this transaction, so the key commits with the write. */
  @Transactional({ idempotent: true })
  async answerOnce(
    { scope, fingerprint }: KeyedRequest,
    handle: () => Promise<object>,
  ): Promise<object> {
    const first = await this.keys.claim(scope, fingerprint, this.clock.now());
    if (first) return answerOf(first, fingerprint);
    const answer = await handle();
    await this.keys.saveAnswer(scope, answer);
    return answer;
  }
}

function answerOf(first: FirstRequest, fingerprint: string): object {
  if (first.fingerprint !== fingerprint) throw new IdempotencyKeyReusedError();
  return first.answer;
}
