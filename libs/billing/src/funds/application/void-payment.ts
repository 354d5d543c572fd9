import { NotFoundError, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Ledger } from '../../ledger/application/ledger';
import { parseVoid } from '../domain/movement-drafts';
import { MovementRecorder, type MovementView } from './movement-recorder';
import { MovementStore } from './movement.store';

export interface VoidPaymentInput {
  readonly advertiserId: Id;
  readonly paymentId: Id;
  readonly reason: string;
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
    private readonly ledger: Ledger,
    private readonly movements: MovementStore,
    private readonly recorder: MovementRecorder,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input }: VoidPayment): Promise<MovementView> {
    const { advertiserId, paymentId, reason } = input;
    const { account, context } = await this.ledger.lock(advertiserId);
    const payment = await this.movements.find(advertiserId, 'payment', paymentId);
    if (!payment) throw new NotFoundError('payment');
    const voiding = parseVoid(payment, reason, account.today(context.now));
    await this.recorder.enterOnce(account, voiding, context);
    return this.recorder.viewOf(account, payment);
  }
}
