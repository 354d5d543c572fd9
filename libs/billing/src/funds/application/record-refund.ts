import { Clock, Retryer, Transactor, type Actor, type Id } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { AccountStore } from '../../ledger/application/account.store';
import { parseRefund, type RefundDraft } from '../domain/movement-drafts';
import { MovementRecorder, type Entered } from './movement-recorder';

export interface RecordRefundInput {
  readonly advertiserId: Id;
  readonly draft: RefundDraft;
  readonly actor: Actor;
}

export class RecordRefund extends Command<Entered> {
  constructor(readonly input: RecordRefundInput) {
    super();
  }
}

@CommandHandler(RecordRefund)
export class RecordRefundHandler implements ICommandHandler<RecordRefund> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly recorder: MovementRecorder,
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
    private readonly clock: Clock,
  ) {}

  execute({ input }: RecordRefund): Promise<Entered> {
    return this.retryer.run(
      () => this.transactor.run(() => this.record(input), { turn: input.advertiserId }),
      { idempotent: true },
    );
  }

  private async record({ advertiserId, draft, actor }: RecordRefundInput): Promise<Entered> {
    const account = await this.accounts.lock(advertiserId);
    const now = this.clock.now();
    return this.recorder.enterOnce(
      account,
      parseRefund(draft, account.currency, account.today(now)),
      { actor, now },
    );
  }
}
