import type { Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Ledger } from '../../ledger/application/ledger';
import { assertNotCardRefund, parseRefund, type RefundDraft } from '../domain/movement-drafts';
import { MovementRecorder, type Entered } from './movement-recorder';
import { MovementStore } from './movement.store';

export class RecordRefund extends Command<Entered> {
  constructor(readonly input: { readonly advertiserId: Id; readonly draft: RefundDraft }) {
    super();
  }
}

@CommandHandler(RecordRefund)
export class RecordRefundHandler implements ICommandHandler<RecordRefund> {
  constructor(
    private readonly ledger: Ledger,
    private readonly movements: MovementStore,
    private readonly recorder: MovementRecorder,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input }: RecordRefund): Promise<Entered> {
    const { account, context } = await this.ledger.lock(input.advertiserId);
    const refund = parseRefund(input.draft, account.currency, account.today(context.now));
    const repeat = await this.recorder.findRepeat(account, refund);
    if (repeat) return repeat;
    assertNotCardRefund(input.draft, await this.movements.hasCardPayments(account.id));
    return this.recorder.enter(account, refund, context);
  }
}
