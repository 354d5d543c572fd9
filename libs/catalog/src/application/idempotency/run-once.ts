import { Clock, IdempotencyKeyReusedError, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { IdempotencyStore, type IdempotencyScope } from './idempotency.store';

export interface RunOnceInput {
  readonly scope: IdempotencyScope;
  readonly fingerprint: string;
  /** The advertiser that `work` concerns, if it exists already. */
  readonly advertiserId: Id | undefined;
  /** Runs other use cases, which join this transaction, and gives plain JSON. */
  readonly work: () => Promise<object>;
}

/** The key commits with the write, so there is never one without the other. */
export class RunOnce extends Command<object> {
  constructor(readonly input: RunOnceInput) {
    super();
  }
}

@CommandHandler(RunOnce)
export class RunOnceHandler implements ICommandHandler<RunOnce> {
  constructor(
    private readonly keys: IdempotencyStore,
    private readonly clock: Clock,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input }: RunOnce): Promise<object> {
    const { scope, fingerprint, work } = input;
    const first = await this.keys.claim(scope, fingerprint, this.clock.now());
    if (first && first.fingerprint !== fingerprint) throw new IdempotencyKeyReusedError();
    if (first) return first.answer;
    const answer = await work();
    await this.keys.saveAnswer(scope, answer);
    return answer;
  }
}
