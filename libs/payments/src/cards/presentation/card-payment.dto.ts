import { formatMoney, optional, parseId, type DecimalInput } from '@adtill/kernel';
import { CountOf, Field, PageQuery, type CountedResponse } from '@adtill/platform';
import type { CardPaymentFilter } from '../application/card-payment.store';
import { ENTRY_KINDS, ENTRY_STATES, netOf, type CardEntry } from '../domain/card-entry';
import {
  CARD_PAYMENT_KINDS,
  CARD_PAYMENT_STATUSES,
  type CardPayment,
  type CardPaymentStatus,
} from '../domain/card-payment';

export class CreateCheckoutRequest {
  @Field('decimal', {
    optional: true,
    description: 'To add funds. Leave it out with `invoice_id`.',
  })
  amount?: DecimalInput;
  @Field('id', { optional: true, description: 'To pay what is due on this invoice.' })
  invoice_id?: string;
  @Field('boolean', { optional: true, description: 'Keep the card for automatic top-up.' })
  save_card?: boolean;
  @Field('text', {
    optional: true,
    description: 'Where the payer goes afterwards, paid or not. By default, the console.',
  })
  return_url?: string;
}

export class ListCardPaymentsQuery extends PageQuery {
  @Field('id', { optional: true }) advertiser_id?: string;
  @Field(CARD_PAYMENT_STATUSES, { optional: true }) status?: CardPaymentStatus;
  @Field('boolean', { optional: true, description: 'Those whose money billing would not book.' })
  has_problem?: boolean;

  toFilter(): CardPaymentFilter {
    return {
      advertiserId: optional(this.advertiser_id, parseId),
      status: this.status ?? null,
      hasProblem: this.has_problem ?? null,
    };
  }
}

class CardEntryResponse {
  @Field(ENTRY_KINDS) kind!: CardEntry['kind'];
  @Field('text', { description: 'Stripe’s id, which is also the reference in the ledger.' })
  reference!: string;
  @Field('amount') amount!: string;
  @Field('text') currency!: string;
  @Field('instant') occurred_at!: string;
  @Field('text', { nullable: true }) reason!: string | null;
  @Field(ENTRY_STATES, { description: 'Whether it is in the ledger.' }) state!: CardEntry['state'];
}

class CardDisputeResponse {
  @Field('text') id!: string;
  @Field('text', { description: 'In Stripe’s words, such as `needs_response`.' }) status!: string;
  @Field('text') reason!: string;
}

export class CardPaymentResponse {
  @Field('id') id!: string;
  @Field('id') advertiser_id!: string;
  @Field(CARD_PAYMENT_KINDS) kind!: CardPayment['kind'];
  @Field(CARD_PAYMENT_STATUSES) status!: CardPaymentStatus;
  @Field('text', { nullable: true, description: 'Stripe’s page, while a checkout is pending.' })
  url!: string | null;
  @Field('amount') amount!: string;
  @Field('amount', { description: 'What was paid, less refunds and disputes.' })
  net_amount!: string;
  @Field('text') currency!: string;
  @Field('id', { nullable: true }) invoice_id!: string | null;
  @Field('boolean') save_card!: boolean;
  @Field('text', { nullable: true, description: 'Such as "Visa 4242".' }) card!: string | null;
  @Field('text', { nullable: true, description: 'The id of Stripe’s payment intent.' })
  reference!: string | null;
  @Field('boolean') test_mode!: boolean;
  @Field('text', { nullable: true, description: 'Why the card was not charged.' })
  failure!: string | null;
  @Field('text', { nullable: true, description: 'Why money that has moved is not in the ledger.' })
  problem!: string | null;
  @Field(CardEntryResponse, { list: true }) entries!: CardEntryResponse[];
  @Field(CardDisputeResponse, { list: true }) disputes!: CardDisputeResponse[];
  @Field('instant') created_at!: string;
  @Field('instant', { nullable: true }) paid_at!: string | null;
}

export function showCardPayment(payment: CardPayment): CardPaymentResponse {
  const { id, kind, status, currency, failure, problem } = payment;
  return {
    id,
    advertiser_id: payment.advertiserId,
    kind,
    status,
    url: status === 'pending' ? payment.checkoutUrl : null,
    amount: formatMoney(payment.amount, currency),
    net_amount: formatMoney(netOf(payment.entries), currency),
    currency,
    invoice_id: payment.invoiceId,
    save_card: payment.saveCard,
    card: payment.cardLabel,
    reference: payment.intentId,
    test_mode: payment.mode === 'test',
    failure,
    problem,
    entries: payment.entries.map(showEntry),
    disputes: [...payment.disputes],
    created_at: payment.createdAt.toISOString(),
    paid_at: payment.paidAt?.toISOString() ?? null,
  };
}

function showEntry({
  kind,
  reference,
  amount,
  currency,
  occurredAt,
  reason,
  state,
}: CardEntry): CardEntryResponse {
  const money = { amount: formatMoney(amount, currency), currency };
  return { kind, reference, ...money, occurred_at: occurredAt.toISOString(), reason, state };
}

export class CardPaymentAttentionResponse {
  @Field(CountOf(CardPaymentResponse)) not_booked!: CountedResponse<CardPaymentResponse>;
}
