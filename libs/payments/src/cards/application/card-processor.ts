import type { Id } from '@adtill/kernel';
import type { CardToken, Mode } from '../domain/card';
import type { CardPayment, CardPaymentRequest, StripeReport } from '../domain/card-payment';

/** Goes to Stripe with each payment, because several installations and tenants may share an account. */
export interface Marker {
  readonly installationId: Id;
  /** Tells an installation from a copy of its database that runs at another address. */
  readonly site: string;
}

export interface CheckoutPage {
  /** What the payer reads that it is paying for. */
  readonly title: string;
  readonly successUrl: string;
  readonly cancelUrl: string;
}

/** Says only which payment to ask Stripe about. Nothing is ever booked from a notice's content. */
export interface Notice {
  readonly intentId: string | null;
  /** What Adtill gave Stripe when it started the payment. Refunds and disputes do not carry it. */
  readonly origin: { readonly marker: Marker; readonly request: CardPaymentRequest } | null;
  readonly saysPaid: boolean;
}

/** Stripe. A call that gets no clear answer throws an `UnavailableError`. */
export abstract class CardProcessor {
  /** Null while cards are off. No method may be called then. */
  abstract readonly mode: Mode | null;

  abstract createCheckout(
    request: CardPaymentRequest,
    page: CheckoutPage,
    marker: Marker,
  ): Promise<{ sessionId: string; checkoutUrl: string }>;

  /** Makes a payment intent, which charges nothing until it is confirmed, and then once at most. */
  abstract prepareCharge(
    request: CardPaymentRequest,
    token: CardToken,
    marker: Marker,
  ): Promise<{ intentId: string } | { refusal: string }>;
  abstract confirmCharge(intentId: string): Promise<StripeReport>;
  /** Reports the payment instead if a confirmation came first. */
  abstract cancelCharge(intentId: string): Promise<StripeReport>;

  abstract read(payment: Pick<CardPayment, 'sessionId' | 'intentId'>): Promise<StripeReport>;

  /** Never fails: Adtill has already forgotten the card, and so cannot charge it. */
  abstract forgetCard(token: CardToken): Promise<void>;

  /** Refuses a wrong signature. Null for an event of another kind or of the other mode. */
  abstract readNotice(body: Uint8Array, signature: string): Promise<Notice | null>;
  /** Stripe keeps them for 30 days. */
  abstract noticesSince(since: Date): AsyncIterable<Notice>;
}
