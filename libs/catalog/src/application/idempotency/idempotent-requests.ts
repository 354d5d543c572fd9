import { Clock, IdempotencyKeyReusedError, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { IdempotencyStore, type IdempotencyScope } from './idempotency.store';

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

  /** The use cases that `handle` runs join this transaction, so the key commits with the write. */
  @Transactional({ idempotent: true })
  async answerOnce(
    { scope, fingerprint }: KeyedRequest,
    handle: () => Promise<object>,
  ): Promise<object> {
    const first = await this.keys.claim(scope, fingerprint, this.clock.now());
    if (first && first.fingerprint !== fingerprint) throw new IdempotencyKeyReusedError();
    if (first) return first.answer;
    const answer = await handle();
    await this.keys.saveAnswer(scope, answer);
    return answer;
  }
}
