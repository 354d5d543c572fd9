import { ConflictError, InvalidError, required, type RealClock } from '@adtill/kernel';
import type { Logger } from '@adtill/platform';
import type Stripe from 'stripe';
import {
  CardProcessor,
  type CheckoutPage,
  type Marker,
  type Notice,
} from '../application/card-processor';
import type { CardToken, Mode } from '../domain/card';
import { toStripeAmount } from '../domain/card-amounts';
import type { CardPayment, CardPaymentRequest, StripeReport } from '../domain/card-payment';
import { Refusal, StripeClient, unavailable, type StripeSettings } from './stripe-client';
import { NOTICE_TYPES, toMetadata, toNotice } from './stripe-metadata';
import { idOf, paidReport, unpaidReport } from './stripe-reports';

const PAGE = { limit: 100 };
const SAVE_CARD_NOTE =
  'This card is saved, and is charged again whenever automatic top-up is on for this account.';

export class StripeProcessor implements CardProcessor {
  readonly mode: Mode | null;
  private readonly client: StripeClient;

  constructor(
    private readonly settings: StripeSettings | null,
    private readonly clock: RealClock,
    private readonly logger: Logger,
  ) {
    this.mode = settings && (/^[sr]k_live_/.test(settings.secretKey) ? 'live' : 'test');
    this.client = new StripeClient(settings);
  }

  async createCheckout(
    request: CardPaymentRequest,
    { title, successUrl, cancelUrl }: CheckoutPage,
    marker: Marker,
  ): Promise<{ sessionId: string; checkoutUrl: string }> {
    const { amount, currency } = priceOf(request);
    const metadata = toMetadata(request, marker);
    const session = await this.client.call((stripe) =>
      stripe.checkout.sessions.create({
        mode: 'payment',
        allowed_payment_method_types: ['card'],
        line_items: [
          {
            quantity: 1,
            price_data: { currency, unit_amount: amount, product_data: { name: title } },
          },
        ],
        // The Stripe account may have these on. They would change the currency, and who the seller is.
        adaptive_pricing: { enabled: false },
        managed_payments: { enabled: false },
        client_reference_id: request.id,
        metadata,
        payment_intent_data: {
          description: title,
          metadata,
          ...(request.saveCard && { setup_future_usage: 'off_session' }),
        },
        ...(request.saveCard && {
          customer_creation: 'always',
          custom_text: { submit: { message: SAVE_CARD_NOTE } },
        }),
        success_url: successUrl,
        cancel_url: cancelUrl,
      }),
    );
    if (session instanceof Refusal)
      throw new ConflictError(
        'refused_by_stripe',
        `Stripe will not take this payment: ${session.message}`,
      );
    return {
      sessionId: session.id,
      checkoutUrl: required(session.url, 'the address of a new checkout'),
    };
  }

  async prepareCharge(
    request: CardPaymentRequest,
    { customerId, paymentMethodId }: CardToken,
    marker: Marker,
  ): Promise<{ intentId: string } | { refusal: string }> {
    const intent = await this.client.call((stripe) =>
      stripe.paymentIntents.create({
        ...priceOf(request),
        customer: customerId,
        payment_method: paymentMethodId,
        allowed_payment_method_types: ['card'],
        description: 'Automatic top-up of advertising funds',
        metadata: toMetadata(request, marker),
      }),
    );
    return intent instanceof Refusal ? { refusal: this.explain(intent) } : { intentId: intent.id };
  }

  async confirmCharge(intentId: string): Promise<StripeReport> {
    // It names no payment method. A decline takes the card off the intent, so a repeat cannot try it again.
    const answer = await this.client.call((stripe) =>
      stripe.paymentIntents.confirm(intentId, { off_session: true }),
    );
    // Another instance may have confirmed it first, so only the intent itself can tell.
    const report = await this.readIntent(intentId);
    if (!(answer instanceof Refusal) || report.state !== 'unconfirmed') return report;
    if (answer.stripeError.code === 'payment_intent_unexpected_state') return report;
    return { state: 'failed', message: this.explain(answer) };
  }

  async cancelCharge(intentId: string): Promise<StripeReport> {
    await this.client.call((stripe) =>
      stripe.paymentIntents.cancel(intentId, { cancellation_reason: 'abandoned' }),
    );
    return this.readIntent(intentId);
  }

  async read({
    sessionId,
    intentId,
  }: Pick<CardPayment, 'sessionId' | 'intentId'>): Promise<StripeReport> {
    if (intentId !== null) return this.readIntent(intentId);
    if (sessionId === null) return { state: 'unknown' };
    const session = await this.client.retrieve((stripe) =>
      stripe.checkout.sessions.retrieve(sessionId),
    );
    if (!session) return { state: 'unknown' };
    if (session.status === 'expired') return { state: 'expired' };
    // While the page is open, its payer can follow a declined card with another.
    const sessionIntentId = session.status === 'complete' ? idOf(session.payment_intent) : null;
    return sessionIntentId === null ? { state: 'pending' } : this.readIntent(sessionIntentId);
  }

  async forgetCard({ paymentMethodId }: CardToken): Promise<void> {
    await this.client
      .call((stripe) => stripe.paymentMethods.detach(paymentMethodId))
      .catch((err: unknown) =>
        this.logger.warn(
          { err, payment_method: paymentMethodId },
          'a removed card is still saved at Stripe',
        ),
      );
  }

  async readNotice(body: Uint8Array, signature: string): Promise<Notice | null> {
    const { webhooks } = await this.client.connect();
    const { webhookSecret } = required(this.settings, 'Stripe’s keys');
    const nowMs = this.clock.now().getTime();
    let event: Stripe.Event;
    try {
      event = webhooks.constructEvent(body, signature, webhookSecret, undefined, undefined, nowMs);
    } catch {
      throw InvalidError.field(
        'Stripe-Signature',
        'must sign an event with this endpoint’s secret, within the last five minutes',
      );
    }
    return toNotice(event, required(this.mode, 'a mode'));
  }

  async *noticesSince(since: Date): AsyncIterable<Notice> {
    const query = {
      ...PAGE,
      types: NOTICE_TYPES,
      created: { gte: Math.floor(since.getTime() / 1000) },
    };
    const { events } = await this.client.connect();
    try {
      for await (const event of events.list(query)) {
        const notice = toNotice(event, required(this.mode, 'a mode'));
        if (notice) yield notice;
      }
    } catch (error) {
      throw unavailable(error);
    }
  }

  private async readIntent(id: string): Promise<StripeReport> {
    const intent = await this.client.retrieve((stripe) =>
      stripe.paymentIntents.retrieve(id, { expand: ['latest_charge'] }),
    );
    if (!intent) return { state: 'unknown' };
    if (intent.status !== 'succeeded') return unpaidReport(intent);
    const query = { ...PAGE, payment_intent: id };
    const all = { limit: 10_000 };
    const { refunds, disputes } = await this.client.connect();
    const lists = await Promise.all([
      refunds
        .list({ ...query, expand: ['data.failure_balance_transaction'] })
        .autoPagingToArray(all),
      disputes.list(query).autoPagingToArray(all),
    ]).catch((error: unknown) => Promise.reject(unavailable(error)));
    return paidReport(intent, ...lists);
  }

  /** Only a card error's message is written for the cardholder. */
  private explain({ stripeError }: Refusal): string {
    if (stripeError.type === 'StripeCardError') return stripeError.message;
    this.logger.warn(
      { code: stripeError.code, detail: stripeError.message },
      'Stripe refused a top-up',
    );
    return 'The saved card could not be charged.';
  }
}

function priceOf({ amount, currency }: CardPaymentRequest): { amount: number; currency: string } {
  return { amount: toStripeAmount(amount, currency), currency: currency.toLowerCase() };
}
