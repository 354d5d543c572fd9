import { BillingPort, type AccountFacts } from '@adtill/billing';
import {
  Clock,
  ConflictError,
  fromDecimal,
  HOUR_MS,
  IdGenerator,
  InvalidError,
  optional,
  Outbox,
  parseField,
  parseWebAddress,
  sameFields,
  type Caller,
  type DecimalInput,
  type Id,
  type Money,
} from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { chargeCovering, parseChargeAmount } from '../domain/card-amounts';
import { newCardPayment, type CardPayment } from '../domain/card-payment';
import { cardPaymentStarted } from '../domain/event-builders';
import { CardAcceptance } from './card-acceptance';
import { CardPaymentStore } from './card-payment.store';
import { CardProcessor } from './card-processor';
import { InstallationStore } from './installation.store';
import { StripeCallLimit } from './stripe-call-limit';

/** Stripe is asked about each of them until it expires. */
const MAX_UNPAID_AN_HOUR = 20;

interface CheckoutDraft {
  readonly caller: Caller;
  readonly advertiserId: Id;
  readonly amount: DecimalInput | null;
  readonly invoiceId: Id | null;
  readonly saveCard: boolean;
  readonly returnUrl: string | null;
  readonly consoleUrl: string;
}

export class CreateCheckout extends Command<{ payment: CardPayment; isRepeat: boolean }> {
  constructor(readonly input: CheckoutDraft) {
    super();
  }
}

@CommandHandler(CreateCheckout)
export class CreateCheckoutHandler implements ICommandHandler<CreateCheckout> {
  constructor(
    private readonly acceptance: CardAcceptance,
    private readonly billing: BillingPort,
    private readonly processor: CardProcessor,
    private readonly payments: CardPaymentStore,
    private readonly installation: InstallationStore,
    private readonly limit: StripeCallLimit,
    private readonly outbox: Outbox,
    private readonly ids: IdGenerator,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: CreateCheckout): Promise<{ payment: CardPayment; isRepeat: boolean }> {
    const { advertiserId, invoiceId, saveCard, consoleUrl } = input;
    const returnUrl = optional(input.returnUrl, (url) =>
      parseField('return_url', url, parseWebAddress),
    );
    if ((input.amount === null) === (invoiceId === null))
      throw InvalidError.field('amount', 'or invoice_id is required, but not both');
    const account = await this.acceptance.getAccount(advertiserId);
    const { amount, title } = await this.whatIsPaid(input, account);
    const mode = await this.acceptance.requireFor(account);

    const now = this.clock.now();
    const since = new Date(now.getTime() - HOUR_MS);
    const unpaid = await this.payments.findPendingCheckouts(advertiserId, mode, since);
    // A page can be paid only once, so sharing it keeps two people from both paying an invoice.
    const asked: Partial<CardPayment> = { invoiceId, amount, saveCard, returnUrl };
    const same = unpaid.find((each) => sameFields(asked, each));
    if (same && invoiceId !== null) return { payment: same, isRepeat: true };
    if (unpaid.length >= MAX_UNPAID_AN_HOUR || !this.limit.take(input.caller)) {
      throw new ConflictError(
        'too_many_checkouts',
        'Too many card payments were started; finish one of them, or try again later',
      );
    }

    const id = this.ids.next();
    const { currency } = account;
    const request = {
      id,
      advertiserId,
      kind: 'checkout' as const,
      mode,
      amount,
      currency,
      invoiceId,
      saveCard,
    };
    const origin = invoiceId ? `invoices/${invoiceId}` : `advertisers/${advertiserId}`;
    const page = {
      title,
      successUrl: returnUrl ?? `${consoleUrl}/card-payments/${id}`,
      cancelUrl: returnUrl ?? `${consoleUrl}/${origin}`,
    };
    // Stripe comes first. If saving then fails, nobody learns the address, so nobody can pay there.
    const session = await this.processor.createCheckout(
      request,
      page,
      await this.installation.marker(),
    );
    const payment = { ...newCardPayment(request, now), ...session, returnUrl };
    await this.add(payment);
    return { payment, isRepeat: false };
  }

  private async whatIsPaid(
    { amount, invoiceId }: CheckoutDraft,
    { advertiserId, currency, name }: AccountFacts,
  ): Promise<{ amount: Money; title: string }> {
    if (invoiceId === null) {
      return {
        amount: parseField('amount', amount, (given) => parseChargeAmount(given, currency)),
        title: `Advertising funds for ${name}`,
      };
    }
    const [invoice] = await this.billing.getInvoicesDue([invoiceId]);
    if (invoice?.advertiserId !== advertiserId)
      throw InvalidError.field('invoice_id', 'names no invoice of this advertiser');
    const due = fromDecimal(invoice.amountDue);
    if (due === 0n) {
      const why = invoice.replacedBy
        ? `was replaced by ${invoice.replacedBy}`
        : `is ${invoice.status}`;
      throw new ConflictError(
        'nothing_due',
        `Invoice ${invoice.number} ${why}, so nothing is due on it`,
      );
    }
    return { amount: chargeCovering(due, currency), title: `Invoice ${invoice.number}` };
  }

  @Transactional()
  private async add(payment: CardPayment): Promise<void> {
    await this.payments.addIfNew(payment);
    await this.outbox.record(cardPaymentStarted(payment));
  }
}
