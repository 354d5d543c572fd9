import { randomBytes } from 'node:crypto';
import type Stripe from 'stripe';

/** The stand-in fills only some fields, and the client's types check those. */
type Some<T> = T extends (infer Item)[]
  ? Some<Item>[]
  : T extends object
    ? { [Field in keyof T]?: Some<T[Field]> }
    : T;
export type Stored<T> = Some<T> & { id: string };

export class StripeError extends Error {
  constructor(
    readonly status: number,
    readonly body: { type: string; message: string; code?: string; param?: string },
  ) {
    super(body.message);
  }
}

export const invalid = (message: string, code?: string, status = 400) =>
  new StripeError(status, { type: 'invalid_request_error', message, code });

/** Numbers that mean the same in Stripe's test mode. */
export const CARDS = {
  good: '4242424242424242',
  mastercard: '5555555555554444',
  declined: '4000000000000002',
};

interface Card {
  id: string;
  number: string;
  customer: string | null;
  /** How its bank answers from now on. */
  declines: { code: 'card_declined' | 'authentication_required'; message: string } | null;
}

export const DECLINE = { code: 'card_declined', message: 'Your card was declined.' } as const;

/** What one Stripe account holds, and what payers, banks and the Dashboard do to it. */
export abstract class StripeAccount {
  readonly sessions = new Map<string, Stored<Stripe.Checkout.Session>>();
  readonly intents = new Map<string, Stored<Stripe.PaymentIntent>>();
  readonly charges = new Map<string, Stored<Stripe.Charge>>();
  readonly cards = new Map<string, Card>();
  readonly refunds: Stored<Stripe.Refund>[] = [];
  readonly disputes: Stored<Stripe.Dispute>[] = [];
  readonly events: any[] = [];
  /** Each session's parameters, as they were sent. */
  readonly orders = new Map<string, any>();

  constructor(
    readonly livemode: boolean,
    readonly now: () => number,
  ) {}

  newId = (prefix: string) =>
    `${prefix}_${randomBytes(12).toString('base64url').replace(/[-_]/g, 'x')}`;

  /** The charges of this advertiser that went through, oldest first. */
  paid(advertiserId: string, kind?: string) {
    return [...this.intents.values()].filter(
      ({ status, metadata }) =>
        status === 'succeeded' &&
        metadata?.adtill_advertiser === advertiserId &&
        (!kind || metadata.adtill_kind === kind),
    );
  }

  addIntent(fields: Some<Stripe.PaymentIntent>) {
    const intent: Stored<Stripe.PaymentIntent> = {
      id: this.newId('pi'),
      object: 'payment_intent',
      status: fields.payment_method ? 'requires_confirmation' : 'requires_payment_method',
      amount_received: 0,
      created: this.now(),
      livemode: this.livemode,
      customer: null,
      payment_method: null,
      latest_charge: null,
      last_payment_error: null,
      ...fields,
    };
    this.intents.set(intent.id, intent);
    return intent;
  }

  /** Asks the card's bank. A decline takes the card off the intent. */
  charge(intent: Stored<Stripe.PaymentIntent>, card: Card) {
    const brand = card.number.startsWith('4') ? 'visa' : 'mastercard';
    const charge: Stored<Stripe.Charge> = {
      id: this.newId('ch'),
      object: 'charge',
      amount: intent.amount,
      currency: intent.currency,
      created: this.now(),
      livemode: this.livemode,
      payment_intent: intent.id,
      metadata: intent.metadata,
      status: card.declines ? 'failed' : 'succeeded',
      payment_method_details: {
        type: 'card',
        card: { brand, last4: card.number.slice(-4), exp_month: 4, exp_year: 2034 },
      },
    };
    this.charges.set(charge.id, charge);
    intent.latest_charge = charge.id;
    intent.last_payment_error = card.declines && { type: 'card_error', ...card.declines };
    intent.payment_method = card.declines ? null : card.id;
    intent.status = card.declines ? 'requires_payment_method' : 'succeeded';
    if (!card.declines) intent.amount_received = intent.amount;
    this.emit(card.declines ? 'payment_intent.payment_failed' : 'payment_intent.succeeded', intent);
    return !card.declines;
  }

  /** The payer sends the hosted page's form. With `isDelayed`, the page completes and the money comes later. */
  pay(url: string, { number = CARDS.good, isDelayed = false, ...instead }: PayOptions = {}) {
    const session = this.sessions.get(url.replace(/.*\//, ''))!;
    if (session.status !== 'open') throw new Error(`This checkout is ${session.status}`);
    const { payment_intent_data: data, customer_creation } = this.orders.get(session.id);
    const intent =
      this.intents.get(session.payment_intent as string) ??
      this.addIntent({
        amount: session.amount_total!,
        currency: session.currency!,
        ...data,
        ...instead,
      });
    session.payment_intent = intent.id;
    const card: Card = { id: this.newId('pm'), number, customer: null, declines: null };
    this.cards.set(card.id, card);
    if (number === CARDS.declined) card.declines = DECLINE;
    else if (customer_creation === 'always') intent.customer = session.customer = this.newId('cus');
    if (intent.setup_future_usage) card.customer = intent.customer as string;
    const settle = () => {
      if (this.charge(intent, card)) session.payment_status = 'paid';
    };
    if (isDelayed) intent.status = 'processing';
    else settle();
    if (isDelayed || !card.declines) {
      Object.assign(session, { status: 'complete', url: null });
      this.emit('checkout.session.completed', session);
    }
    return { intent, card, settle, session };
  }

  expire(url: string) {
    const session = this.sessions.get(url.replace(/.*\//, ''))!;
    Object.assign(session, { status: 'expired', url: null });
    this.emit('checkout.session.expired', session);
  }

  refund(intentId: string, amount?: number) {
    const intent = this.intents.get(intentId)!;
    const refund: Stored<Stripe.Refund> = {
      id: this.newId('re'),
      object: 'refund',
      amount: amount ?? intent.amount,
      currency: intent.currency,
      charge: intent.latest_charge,
      payment_intent: intentId,
      created: this.now(),
      metadata: {},
      reason: 'requested_by_customer',
      status: 'succeeded',
    };
    this.refunds.push(refund);
    this.emit('refund.created', refund);
    this.emit('charge.refunded', this.charges.get(intent.latest_charge as string)!);
    return refund;
  }

  failRefund(refund: Stored<Stripe.Refund>) {
    refund.status = 'failed';
    refund.failure_reason = 'expired_or_canceled_card';
    refund.failure_balance_transaction = this.transaction(
      'refund_failure',
      refund.amount!,
      refund.currency!,
    );
    this.emit('refund.failed', refund);
  }

  /** `settled` is the amount in the currency in which the account is paid out, where that is another. */
  dispute(intentId: string, { amount, isInquiry = false, settled }: DisputeOptions = {}) {
    const intent = this.intents.get(intentId)!;
    const dispute: Stored<Stripe.Dispute> = {
      id: this.newId('du'),
      object: 'dispute',
      amount: amount ?? intent.amount,
      currency: intent.currency,
      charge: intent.latest_charge!,
      payment_intent: intentId,
      created: this.now(),
      livemode: this.livemode,
      metadata: {},
      reason: 'fraudulent',
      status: 'warning_needs_response',
      balance_transactions: [],
    };
    this.disputes.push(dispute);
    if (!isInquiry) this.withdraw(dispute, settled);
    this.emit('charge.dispute.created', dispute);
    return dispute;
  }

  withdraw(dispute: Stored<Stripe.Dispute>, settled?: Settled) {
    const { amount, currency } = settled ?? dispute;
    dispute.status = 'needs_response';
    dispute.balance_transactions!.push({
      ...this.transaction('dispute', -amount!, currency!),
      fee: 1500,
    });
    this.emit('charge.dispute.funds_withdrawn', dispute);
  }

  /** A lost dispute can give some back too, if it was won in part. */
  close(dispute: Stored<Stripe.Dispute>, status: Stripe.Dispute.Status, reinstated?: Settled) {
    const { amount, currency } = reinstated ?? dispute;
    dispute.status = status;
    if (status === 'won' || reinstated) {
      dispute.balance_transactions!.push(this.transaction('dispute_reversal', amount!, currency!));
      this.emit('charge.dispute.funds_reinstated', dispute);
    }
    this.emit('charge.dispute.closed', dispute);
  }

  emit(type: Stripe.Event.Type, object: object) {
    const event = {
      id: this.newId('evt'),
      object: 'event',
      api_version: '2026-12-16.endive',
      created: this.now(),
      data: { object: structuredClone(object) },
      livemode: this.livemode,
      pending_webhooks: 1,
      request: { id: null, idempotency_key: null },
      type,
    } satisfies Stripe.EventBase;
    this.events.push(event);
    this.published(event);
  }

  protected abstract published(event: object): void;

  private transaction(
    category: string,
    amount: number,
    currency: string,
  ): Stored<Stripe.BalanceTransaction> {
    const id = this.newId('txn');
    const type = category === 'refund_failure' ? category : 'adjustment';
    return {
      id,
      object: 'balance_transaction',
      type,
      reporting_category: category,
      amount,
      currency,
      fee: 0,
      created: this.now(),
    };
  }
}

type Settled = { amount: number; currency: string };
type DisputeOptions = { amount?: number; isInquiry?: boolean; settled?: Settled };
/** `amount` and `currency` make Stripe charge something other than what was asked. */
type PayOptions = { number?: string; isDelayed?: boolean } & Partial<Settled>;
