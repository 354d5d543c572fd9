import { Clock } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Mode } from '../domain/card';
import { withNextCheck, type CardPayment } from '../domain/card-payment';
import { CardPaymentChecker } from './card-payment-checker';
import { CardPaymentStore } from './card-payment.store';
import { CardProcessor } from './card-processor';

const AT_ONCE = 4;

/** Checks the payments that are unpaid, unbooked, or named by a notice. */
export class CheckDuePayments extends Command<void> {
  constructor(readonly input: { readonly stopping: AbortSignal }) {
    super();
  }
}

@CommandHandler(CheckDuePayments)
export class CheckDuePaymentsHandler implements ICommandHandler<CheckDuePayments> {
  constructor(
    private readonly processor: CardProcessor,
    private readonly payments: CardPaymentStore,
    private readonly checker: CardPaymentChecker,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: CheckDuePayments): Promise<void> {
    const { mode } = this.processor;
    if (mode === null) return;
    for (let due = await this.claim(mode); due.length > 0; due = await this.claim(mode)) {
      const results = await Promise.allSettled(due.map((payment) => this.checker.check(payment)));
      for (const result of results) if (result.status === 'rejected') throw result.reason;
      input.stopping.throwIfAborted();
    }
  }

  /** Sets the next check first, so that a payment whose check fails holds up no other. */
  @Transactional({ idempotent: true })
  private async claim(mode: Mode): Promise<CardPayment[]> {
    const now = this.clock.now();
    const due = await this.payments.lockDue(mode, now, AT_ONCE);
    for (const payment of due) await this.payments.save(withNextCheck(payment, now));
    return due;
  }
}
