import { Clock, IdempotencyKeyReusedError, Retryer, Transactor, type Id } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { IdempotencyStore, type IdempotencyScope } from './idempotency.store';

export interface RunOnceInput {
  readonly scope: IdempotencyScope;
  readonly fingerprint: string;
  /** The advertiser that `work` concerns, if it exists already. */
  readonly turn: Id | undefined;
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
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
    private readonly clock: Clock,
  ) {}

  execute({ input }: RunOnce): Promise<object> {
    return this.retryer.run(
      () => this.transactor.run(() => this.runOnce(input), { turn: input.turn }),
      { idempotent: true },
    );
  }

  private async runOnce({ scope, fingerprint, work }: RunOnceInput): Promise<object> {
    const first = await this.keys.claim(scope, fingerprint, this.clock.now());
    if (first && first.fingerprint !== fingerprint) throw new IdempotencyKeyReusedError();
    if (first) return first.answer;
    const answer = await work();
    await this.keys.saveAnswer(scope, answer);
    return answer;
  }
}
