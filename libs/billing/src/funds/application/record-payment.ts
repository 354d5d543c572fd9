import {
  addDays,
  InvalidError,
  MAX_DAYS_EARLY,
  MAX_DAYS_LATE,
  type Day,
  type Id,
} from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { InvoiceStore } from '../../invoicing/application/invoice.store';
import { Ledger } from '../../ledger/application/ledger';
import type { Account } from '../../ledger/domain/account';
import type { Movement } from '../../ledger/domain/movement';
import type { RecordedPayment } from '../../payments.port';
import { assertCurrency } from '../domain/booking';
import { parsePayment, type PaymentDraft } from '../domain/movement-drafts';
import {
  assertNotImported,
  assertOwed,
  assertReplaceable,
  paymentConflict,
  repeatsPayment,
} from '../domain/payment';
import { MovementRecorder, type Entered } from './movement-recorder';
import { MovementViews } from './movement-views';
import { MovementStore } from './movement.store';

const MAX_NEARBY = 10_000;

export interface RecordPaymentInput {
  readonly advertiserId: Id;
  readonly draft: PaymentDraft;
  /** If it is given, it must be the account's. */
  readonly currency?: string | null;
  readonly rejectOverpayment?: boolean;
  readonly rejectIfImported?: boolean;
}

export class RecordPayment extends Command<Entered> {
  constructor(readonly input: RecordPaymentInput) {
    super();
  }
}

@CommandHandler(RecordPayment)
export class RecordPaymentHandler implements ICommandHandler<RecordPayment> {
  constructor(
    private readonly ledger: Ledger,
    private readonly invoices: InvoiceStore,
    private readonly movements: MovementStore,
    private readonly recorder: MovementRecorder,
    private readonly views: MovementViews,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input }: RecordPayment): Promise<Entered> {
    const { advertiserId, draft } = input;
    const { account, context } = await this.ledger.lock(advertiserId);
    if (input.currency) assertCurrency(account, input.currency);
    if (draft.invoiceId) {
      const named = await this.invoices.find('invoice', draft.invoiceId, context.now);
      if (named?.invoice.advertiserId !== advertiserId)
        throw InvalidError.field('invoice_id', 'names no invoice of this advertiser');
    }
    const request = parsePayment(draft, account, context.now);
    const { facts } = request;
    const earlier = await this.movements.findByReferences(account.id, 'payment', [facts.reference]);
    const first = earlier.find((payment) => repeatsPayment(request, payment));
    if (first) return { ...(await this.views.of(account, first)), isRepeat: true };

    const replaced = await this.replacedPayments(account, facts.replaces);
    if (replaced[0]) assertReplaceable(await this.views.of(account, replaced[0]));
    const holder = earlier.at(-1);
    if (holder && !replaced.some(({ id }) => id === holder.id))
      throw paymentConflict(request, await this.views.of(account, holder), account.currency);
    if (input.rejectOverpayment) assertOwed(account, facts.amount);
    if (input.rejectIfImported && facts.channel === 'bank')
      assertNotImported(facts, await this.bankPaymentsAround(account, facts.date));
    const referenceUse = earlier.length + 1;
    return this.recorder.enter(account, { ...facts, referenceUse }, context);
  }

  private bankPaymentsAround({ id }: Account, day: Day): Promise<RecordedPayment[]> {
    return this.movements.listPayments({
      from: addDays(day, -MAX_DAYS_LATE),
      to: addDays(day, MAX_DAYS_EARLY),
      channel: 'bank',
      advertiserIds: [id],
      after: null,
      limit: MAX_NEARBY,
    });
  }

  /** The payment with this id, then the one that it replaced, and so on. Any of their references may be used again. */
  private async replacedPayments(account: Account, id: Id | null): Promise<Movement[]> {
    if (id === null) return [];
    const payment = await this.movements.find(account.id, 'payment', id);
    if (!payment) throw InvalidError.field('replaces', 'names no payment of this advertiser');
    return [payment, ...(await this.replacedPayments(account, payment.replaces))];
  }
}
