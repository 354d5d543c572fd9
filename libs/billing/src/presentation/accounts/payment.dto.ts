import { formatMoney, type DecimalInput } from '@adtill/kernel';
import { Field } from '@adtill/platform';
import type { Payment, PaymentDraft } from '../../domain/accounts/payment';

export class RecordPaymentRequest {
  @Field('decimal') amount!: DecimalInput;
  @Field('text', { description: 'Counts once within the advertiser, so a repeat is safe.' })
  reference!: string;
  @Field('date', { optional: true, nullable: true, description: 'Default: today.' }) received_on?:
    string | null;
  @Field('text', { optional: true, nullable: true }) method?: string | null;

  toDraft(): PaymentDraft {
    return {
      amount: this.amount,
      reference: this.reference,
      receivedOn: this.received_on ?? null,
      method: this.method ?? null,
    };
  }
}

export class PaymentResponse {
  @Field('id') id!: string;
  @Field('id') advertiser_id!: string;
  @Field('amount') amount!: string;
  @Field('text') currency!: string;
  @Field('text') reference!: string;
  @Field('date') received_on!: string;
  @Field('text', { nullable: true }) method!: string | null;
  @Field('instant') created_at!: string;
}

export function showPayment(payment: Payment, currency: string): PaymentResponse {
  return {
    id: payment.id,
    advertiser_id: payment.advertiserId,
    amount: formatMoney(payment.amount, currency),
    currency,
    reference: payment.reference,
    received_on: payment.receivedOn,
    method: payment.method,
    created_at: payment.createdAt.toISOString(),
  };
}
