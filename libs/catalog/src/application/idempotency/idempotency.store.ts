import type { Actor } from '@adtill/kernel';

/** A key belongs to its caller and route. */
export interface IdempotencyScope {
  readonly actor: Actor;
  readonly route: string;
  readonly key: string;
}

export interface FirstRequest {
  readonly fingerprint: string;
  readonly answer: object;
}

export abstract class IdempotencyStore {
  /** Neither takes the key nor waits for it. */
  abstract find(scope: IdempotencyScope): Promise<FirstRequest | null>;

  /** Null if the key is now this transaction's. It waits for another that holds the same key. */
  abstract claim(
    scope: IdempotencyScope,
    fingerprint: string,
    now: Date,
  ): Promise<FirstRequest | null>;
  abstract saveAnswer(scope: IdempotencyScope, answer: object): Promise<void>;
  abstract forgetBefore(instant: Date): Promise<void>;
}
