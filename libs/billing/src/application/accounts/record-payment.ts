import { Clock, IdGenerator, Retryer, Transactor, type Actor, type Id } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  assertRepeat,
  parsePayment,
  receivePayment,
  type Payment,
  type PaymentDraft,
} from '../../domain/accounts/payment';
import { AccountStore } from './account.store';
import { LedgerStore } from './ledger.store';
import { PaymentStore } from './payment.store';

export interface RecordPaymentInput {
  readonly advertiserId: Id;
  readonly draft: PaymentDraft;
  readonly actor: Actor;
}

export interface RecordedPayment {
  readonly payment: Payment;
  readonly currency: string;
  readonly isRepeat: boolean;
}

export class RecordPayment extends Command<RecordedPayment> {
  constructor(readonly input: RecordPaymentInput) {
    super();
  }
}

@CommandHandler(RecordPayment)
export class RecordPaymentHandler implements ICommandHandler<RecordPayment> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly payments: PaymentStore,
    private readonly ledger: LedgerStore,
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
    private readonly ids: IdGenerator,
    private readonly clock: Clock,
  ) {}

  execute({ input }: RecordPayment): Promise<RecordedPayment> {
    return this.retryer.run(
      () => this.transactor.run(() => this.record(input), { turn: input.advertiserId }),
      { idempotent: true },
    );
  }

  private async record({
    advertiserId,
    draft,
    actor,
  }: RecordPaymentInput): Promise<RecordedPayment> {
    const account = await this.accounts.lock(advertiserId);
    const { currency } = account;
    const now = this.clock.now();
    const facts = parsePayment(draft, account, now);
    const first = await this.payments.findByReference(advertiserId, facts.reference);
    if (first) {
      assertRepeat(first, facts, currency);
      return { payment: first, currency, isRepeat: true };
    }
    const { payment, posting } = receivePayment(account, facts, {
      id: this.ids.next(),
      actor,
      now,
    });
    await this.payments.add(payment);
    await this.ledger.append(account, [posting]);
    return { payment, currency, isRepeat: false };
  }
}
