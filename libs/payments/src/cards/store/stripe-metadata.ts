import { isUuid, parseId } from '@adtill/kernel';
import type Stripe from 'stripe';
import type { Marker, Notice } from '../application/card-processor';
import type { Mode } from '../domain/card';
import { fromStripeAmount } from '../domain/card-amounts';
import type { CardPaymentRequest } from '../domain/card-payment';

/** The events that the webhook should be sent, and that are read from Stripe's list. */
export const NOTICE_TYPES = [
  'checkout.session.completed',
  'checkout.session.expired',
  'payment_intent.succeeded',
  'payment_intent.payment_failed',
  'charge.refunded',
  'refund.created',
  'refund.updated',
  'refund.failed',
  'charge.dispute.created',
  'charge.dispute.updated',
  'charge.dispute.closed',
  'charge.dispute.funds_withdrawn',
  'charge.dispute.funds_reinstated',
] satisfies Stripe.Event.Type[];

/** An operator may have sent the webhook more kinds of event than it needs. */
const ABOUT_A_PAYMENT = /^(checkout\.session|payment_intent|charge|refund)\./;

/** The few fields that are read. Every version of Stripe's API has them, so the webhook may use any. */
interface EventObject {
  readonly object?: string;
  readonly id?: string;
  readonly payment_intent?: string | null;
  readonly metadata?: Stripe.Metadata | null;
  readonly status?: string | null;
  readonly payment_status?: string;
  readonly amount?: number;
  readonly amount_total?: number | null;
  readonly currency?: string | null;
}

export function toMetadata(request: CardPaymentRequest, marker: Marker): Stripe.MetadataParam {
  return {
    adtill_installation: marker.installationId,
    adtill_site: marker.site,
    adtill_payment: request.id,
    adtill_advertiser: request.advertiserId,
    adtill_kind: request.kind,
    ...(request.invoiceId && { adtill_invoice: request.invoiceId }),
    ...(request.saveCard && { adtill_save_card: 'true' }),
  };
}

export function toNotice(event: Stripe.Event, mode: Mode): Notice | null {
  if (!ABOUT_A_PAYMENT.test(event.type) || event.livemode !== (mode === 'live')) return null;
  const subject = (event as { data?: { object?: EventObject } }).data?.object ?? {};
  const isIntent = subject.object === 'payment_intent';
  return {
    intentId: (isIntent ? subject.id : subject.payment_intent) ?? null,
    origin: originOf(subject, mode),
    saysPaid: isIntent ? subject.status === 'succeeded' : subject.payment_status === 'paid',
  };
}

/** Other programs on the same Stripe account have metadata of their own, and people can edit it. */
function originOf(subject: EventObject, mode: Mode): Notice['origin'] {
  const metadata = subject.metadata ?? {};
  const {
    adtill_installation: installation,
    adtill_payment: id,
    adtill_advertiser: advertiser,
  } = metadata;
  if (!isUuid(installation) || !isUuid(id) || !isUuid(advertiser) || !subject.currency) return null;
  const currency = subject.currency.toUpperCase();
  return {
    marker: { installationId: parseId(installation), site: metadata.adtill_site ?? '' },
    request: {
      id: parseId(id),
      advertiserId: parseId(advertiser),
      kind: metadata.adtill_kind === 'automatic' ? 'automatic' : 'checkout',
      mode,
      amount: fromStripeAmount(subject.amount_total ?? subject.amount ?? 0, currency),
      currency,
      invoiceId: isUuid(metadata.adtill_invoice) ? parseId(metadata.adtill_invoice) : null,
      saveCard: metadata.adtill_save_card === 'true',
    },
  };
}
