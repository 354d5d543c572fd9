import { least, roundDown, type Money } from '@adtill/kernel';
import type Stripe from 'stripe';
import type { CardDetails } from '../domain/card';
import { fromStripeAmount } from '../domain/card-amounts';
import type { StripeMovement } from '../domain/card-entry';
import type { PaidReport, StripeReport } from '../domain/card-payment';

const BRANDS: Readonly<Record<string, string>> = {
  amex: 'American Express',
  diners: 'Diners Club',
  discover: 'Discover',
  jcb: 'JCB',
  mastercard: 'Mastercard',
  unionpay: 'UnionPay',
  visa: 'Visa',
};

/** In the others, the dispute is only an inquiry or was prevented, and as a rule takes no money. */
const CHARGEBACK_STATUSES = [
  'needs_response',
  'under_review',
  'appeal_needs_response',
  'appeal_under_review',
  'lost',
  'won',
];

export function idOf(object: string | { id: string } | null): string | null {
  return typeof object === 'string' ? object : (object?.id ?? null);
}

export function unpaidReport({
  status,
  last_payment_error: error,
}: Stripe.PaymentIntent): StripeReport {
  switch (status) {
    case 'requires_confirmation':
      return { state: 'unconfirmed' };
    case 'canceled':
      return { state: 'expired' };
    case 'requires_payment_method':
      return { state: 'failed', message: error?.message ?? 'The card was declined.' };
    case 'requires_action':
      return {
        state: 'failed',
        message: 'The card’s bank wants its holder to approve the payment.',
      };
    default:
      return { state: 'pending' };
  }
}

/** The intent's `latest_charge` must be expanded. */
export function paidReport(
  intent: Stripe.PaymentIntent,
  refunds: readonly Stripe.Refund[],
  disputes: readonly Stripe.Dispute[],
): PaidReport {
  const charge = typeof intent.latest_charge === 'string' ? null : intent.latest_charge;
  const [customerId, paymentMethodId] = [idOf(intent.customer), idOf(intent.payment_method)];
  const received = {
    ...intent,
    amount: intent.amount_received,
    created: charge?.created ?? intent.created,
  };
  return {
    state: 'paid',
    intentId: intent.id,
    payment: movementOf('payment', received, null),
    card: charge && cardOf(charge),
    token: customerId && paymentMethodId ? { customerId, paymentMethodId } : null,
    // Stripe lists the newest first.
    adjustments: [
      ...refunds.toReversed().flatMap(refundMovements),
      ...disputes.toReversed().flatMap(disputeMovements),
    ],
    disputes: disputes.map(({ id, status, reason }) => ({ id, status, reason })),
  };
}

function cardOf({ payment_method_details: details }: Stripe.Charge): CardDetails | null {
  if (!details?.card) return null;
  const { brand, last4, exp_year: year, exp_month: month } = details.card;
  return {
    label: `${BRANDS[brand ?? ''] ?? 'Card'} ${last4 ?? ''}`.trim(),
    expires: `${year}-${String(month).padStart(2, '0')}`,
  };
}

/** A refund counts while it is still pending, or the advertiser could spend the money meanwhile. */
function refundMovements(refund: Stripe.Refund): StripeMovement[] {
  const sent = movementOf('card_refund', refund, refund.reason);
  if (refund.status !== 'failed' && refund.status !== 'canceled') return [sent];
  const { failure_balance_transaction: returned, failure_reason: reason = null } = refund;
  const created = typeof returned === 'object' ? returned.created : refund.created;
  return [sent, movementOf('card_refund_failed', { ...refund, created }, reason)];
}

/** Follows the money that Stripe has withdrawn and reinstated, which an appeal can move more than once. */
function disputeMovements(dispute: Stripe.Dispute): StripeMovement[] {
  const moves = dispute.balance_transactions.toSorted((a, b) => a.created - b.created);
  const withdrawals = moves.filter(
    (move) => move.reporting_category === 'dispute' && move.amount < 0,
  );
  const returns = moves.filter(
    (move) => move.reporting_category === 'dispute_reversal' && move.amount > 0,
  );
  const rounds = Math.max(withdrawals.length, CHARGEBACK_STATUSES.includes(dispute.status) ? 1 : 0);
  return Array.from({ length: rounds }, (_, round) => {
    const id = round === 0 ? dispute.id : `${dispute.id}/${round + 1}`;
    const [out, back] = [withdrawals[round], returns[round]];
    const amount = out?.currency === dispute.currency ? -out.amount : dispute.amount;
    const taken = movementOf(
      'dispute',
      { ...dispute, id, amount, created: out?.created ?? dispute.created },
      dispute.reason,
    );
    if (!back && dispute.status !== 'won') return [taken];
    const occurredAt = back ? new Date(back.created * 1000) : taken.occurredAt;
    const isWhole =
      !back || !out || (dispute.status === 'won' && back.currency !== dispute.currency);
    const restored = isWhole ? taken.amount : shareOf(taken, back.amount, -out.amount);
    return [
      taken,
      { ...taken, kind: 'dispute_won' as const, amount: restored, occurredAt, reason: null },
    ];
  }).flat();
}

/** Balance transactions are in the currency in which Stripe pays out, so only their ratio is of use. */
function shareOf({ amount, currency }: StripeMovement, part: number, whole: number): Money {
  return least(amount, roundDown((amount * BigInt(part)) / BigInt(whole), currency));
}

function movementOf(
  kind: StripeMovement['kind'],
  {
    id,
    amount,
    currency,
    created,
  }: { id: string; amount: number; currency: string; created: number },
  reason: string | null,
): StripeMovement {
  return {
    kind,
    reference: id,
    amount: fromStripeAmount(amount, currency.toUpperCase()),
    currency: currency.toUpperCase(),
    occurredAt: new Date(created * 1000),
    reason: reason?.replaceAll('_', ' ') ?? null,
  };
}
