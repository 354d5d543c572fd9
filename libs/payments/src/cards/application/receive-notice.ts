import { Clock, NotFoundError } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { firstCheck } from '../domain/card-payment';
import { CardPaymentChecker } from './card-payment-checker';
import { CardProcessor } from './card-processor';
import { NoticeRouter } from './notice-router';

/** Takes a call of Stripe's webhook. */
export class ReceiveNotice extends Command<void> {
  constructor(readonly input: { readonly body: Uint8Array; readonly signature: string }) {
    super();
  }
}

@CommandHandler(ReceiveNotice)
export class ReceiveNoticeHandler implements ICommandHandler<ReceiveNotice> {
  constructor(
    private readonly processor: CardProcessor,
    private readonly router: NoticeRouter,
    private readonly checker: CardPaymentChecker,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: ReceiveNotice): Promise<void> {
    if (this.processor.mode === null) throw new NotFoundError('route while cards are off');
    const notice = await this.processor.readNotice(input.body, input.signature);
    // The scheduled check happens only if this one fails.
    const payment = notice && (await this.router.route(notice, firstCheck(this.clock.now())));
    if (payment) await this.checker.check(payment);
  }
}
