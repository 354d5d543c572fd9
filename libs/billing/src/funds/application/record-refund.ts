import type { Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Ledger } from '../../ledger/application/ledger';
import { parseRefund, type RefundDraft } from '../domain/movement-drafts';
import { MovementRecorder, type Entered } from './movement-recorder';

export class RecordRefund extends Command<Entered> {
  constructor(readonly input: { readonly advertiserId: Id; readonly draft: RefundDraft }) {
    super();
  }
}

@CommandHandler(RecordRefund)
export class RecordRefundHandler implements ICommandHandler<RecordRefund> {
  constructor(
    private readonly ledger: Ledger,
    private readonly recorder: MovementRecorder,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input }: RecordRefund): Promise<Entered> {
    const { account, context } = await this.ledger.lock(input.advertiserId);
    const refund = parseRefund(input.draft, account.currency, account.today(context.now));
    return this.recorder.enterOnce(account, refund, context);
  }
}
