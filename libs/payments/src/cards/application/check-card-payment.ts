import { Clock, ConflictError, type Caller, type Id } from '@adtill/kernel';
import { Command, CommandHandler, QueryBus, type ICommandHandler } from '@nestjs/cqrs';
import type { CardPayment } from '../domain/card-payment';
import { CardPaymentChecker } from './card-payment-checker';
import { CardProcessor } from './card-processor';
import { GetCardPayment } from './get-card-payment';

/** How often one advertiser's callers can make an instance ask Stripe, whose rate limit all share. */
const ADVERTISER_PAUSE_MS = 1_000;

/** Asks Stripe now, as when the payer is back from Checkout before the notice has come. */
export class CheckCardPayment extends Command<CardPayment> {
  constructor(readonly input: { readonly caller: Caller; readonly id: Id }) {
    super();
  }
}

@CommandHandler(CheckCardPayment)
export class CheckCardPaymentHandler implements ICommandHandler<CheckCardPayment> {
  private readonly lastAskedMs = new Map<Id, number>();

  constructor(
    private readonly queries: QueryBus,
    private readonly processor: CardProcessor,
    private readonly checker: CardPaymentChecker,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: CheckCardPayment): Promise<CardPayment> {
    const payment = await this.queries.execute(new GetCardPayment(input));
    if (input.caller.advertiserId !== null && !this.mayAdvertiserAsk(payment)) return payment;
    if (payment.mode !== this.processor.mode)
      throw new ConflictError(
        'cards_off',
        `Asking about this payment needs a key for Stripe’s ${payment.mode} mode`,
      );
    return this.checker.check(payment);
  }

  private mayAdvertiserAsk({ advertiserId, status }: CardPayment): boolean {
    const nowMs = this.clock.now().getTime();
    const sinceMs = nowMs - (this.lastAskedMs.get(advertiserId) ?? 0);
    if (status !== 'pending' || sinceMs < ADVERTISER_PAUSE_MS) return false;
    this.lastAskedMs.set(advertiserId, nowMs);
    return true;
  }
}
