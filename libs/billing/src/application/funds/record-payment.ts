import { Clock, InvalidError, Retryer, Transactor, type Actor, type Id } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { parsePayment, type PaymentDraft } from '../../domain/funds/movement-drafts';
import { AccountStore } from '../accounts/account.store';
import { InvoiceStore } from '../invoicing/invoice.store';
import { Bookkeeper, type Entered } from './bookkeeper';

export interface RecordPaymentInput {
  readonly advertiserId: Id;
  readonly draft: PaymentDraft;
  readonly actor: Actor;
}

export class RecordPayment extends Command<Entered> {
  constructor(readonly input: RecordPaymentInput) {
    super();
  }
}

@CommandHandler(RecordPayment)
export class RecordPaymentHandler implements ICommandHandler<RecordPayment> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly invoices: InvoiceStore,
    private readonly bookkeeper: Bookkeeper,
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
    private readonly clock: Clock,
  ) {}

  execute({ input }: RecordPayment): Promise<Entered> {
    return this.retryer.run(
      () => this.transactor.run(() => this.record(input), { turn: input.advertiserId }),
      { idempotent: true },
    );
  }

  private async record({ advertiserId, draft, actor }: RecordPaymentInput): Promise<Entered> {
    const account = await this.accounts.lock(advertiserId);
    const now = this.clock.now();
    if (draft.invoiceId) {
      const named = await this.invoices.find('invoice', draft.invoiceId, now);
      if (named?.invoice.advertiserId !== advertiserId)
        throw InvalidError.field('invoice_id', 'names no invoice of this advertiser');
    }
    return this.bookkeeper.enterOnce(account, parsePayment(draft, account, now), { actor, now });
  }
}
