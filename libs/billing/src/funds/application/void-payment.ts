import { Clock, NotFoundError, Retryer, Transactor, type Actor, type Id } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { AccountStore } from '../../ledger/application/account.store';
import { parseVoid } from '../domain/movement-drafts';
import { MovementRecorder, type MovementView } from './movement-recorder';
import { MovementStore } from './movement.store';

export interface VoidPaymentInput {
  readonly advertiserId: Id;
  readonly paymentId: Id;
  readonly reason: string;
  readonly actor: Actor;
}

/** For a mistyped payment or a chargeback. */
export class VoidPayment extends Command<MovementView> {
  constructor(readonly input: VoidPaymentInput) {
    super();
  }
}

@CommandHandler(VoidPayment)
export class VoidPaymentHandler implements ICommandHandler<VoidPayment> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly movements: MovementStore,
    private readonly recorder: MovementRecorder,
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
    private readonly clock: Clock,
  ) {}

  execute({ input }: VoidPayment): Promise<MovementView> {
    return this.retryer.run(
      () => this.transactor.run(() => this.void(input), { turn: input.advertiserId }),
      { idempotent: true },
    );
  }

  private async void({
    advertiserId,
    paymentId,
    reason,
    actor,
  }: VoidPaymentInput): Promise<MovementView> {
    const account = await this.accounts.lock(advertiserId);
    const payment = await this.movements.find(advertiserId, 'payment', paymentId);
    if (!payment) throw new NotFoundError('payment');
    const now = this.clock.now();
    await this.recorder.enterOnce(account, parseVoid(payment, reason, account.today(now)), {
      actor,
      now,
    });
    return this.recorder.viewOf(account, payment);
  }
}
