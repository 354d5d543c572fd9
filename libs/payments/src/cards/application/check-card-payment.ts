import { ConflictError, type Caller, type Id } from '@adtill/kernel';
import { Command, CommandHandler, QueryBus, type ICommandHandler } from '@nestjs/cqrs';
import type { CardPayment } from '../domain/card-payment';
import { CardPaymentChecker } from './card-payment-checker';
import { CardProcessor } from './card-processor';
import { GetCardPayment } from './get-card-payment';
import { StripeCallLimit } from './stripe-call-limit';

/** Asks Stripe now, as when the payer is back from Checkout before the notice has come. */
export class CheckCardPayment extends Command<CardPayment> {
  constructor(readonly input: { readonly caller: Caller; readonly id: Id }) {
    super();
  }
}

@CommandHandler(CheckCardPayment)
export class CheckCardPaymentHandler implements ICommandHandler<CheckCardPayment> {
  constructor(
    private readonly queries: QueryBus,
    private readonly processor: CardProcessor,
    private readonly checker: CardPaymentChecker,
    private readonly limit: StripeCallLimit,
  ) {}

  async execute({ input }: CheckCardPayment): Promise<CardPayment> {
    const payment = await this.queries.execute(new GetCardPayment(input));
    if (!this.limit.take(input.caller)) return payment;
    if (payment.mode !== this.processor.mode)
      throw new ConflictError(
        'cards_off',
        `Asking about this payment needs a key for Stripe’s ${payment.mode} mode`,
      );
    return this.checker.check(payment);
  }
}
