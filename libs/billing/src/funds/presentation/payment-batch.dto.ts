import { optional, parseCurrency, parseField, parseId, type AppError } from '@adtill/kernel';
import { Field } from '@adtill/platform';
import type { Entered } from '../application/movement-recorder';
import type { RecordPaymentInput } from '../application/record-payment';
import { MANUAL_CHANNELS, type ManualChannel } from '../domain/movement-drafts';
import { RecordPaymentRequest } from './funds-request.dto';
import { PaymentResponse, showPayment } from './funds-response.dto';

const MAX_PAYMENTS = 1_000;
const OPTIONAL = { optional: true, nullable: true };

export class BatchPaymentRequest extends RecordPaymentRequest {
  @Field('id') advertiser_id!: string;
  @Field('text', { ...OPTIONAL, description: 'If it is given, it must be the account’s.' })
  currency?: string | null;
  @Field(MANUAL_CHANNELS, { ...OPTIONAL, description: 'Default: `netting`.' })
  override channel?: ManualChannel | null;

  toInput(): RecordPaymentInput {
    return {
      advertiserId: parseId(this.advertiser_id),
      currency: optional(this.currency, (code) => parseField('currency', code, parseCurrency)),
      draft: { ...this.toDraft(), channel: this.channel ?? 'netting' },
      rejectIfImported: this.reject_if_imported,
    };
  }
}

export class PaymentBatchRequest {
  @Field(BatchPaymentRequest, { list: { min: 1, max: MAX_PAYMENTS } }) payments!: unknown[];
  @Field('boolean', {
    optional: true,
    description: 'Reject a payment that is more than its advertiser owes at that moment.',
  })
  reject_overpayments?: boolean;
}

export class PaymentResultResponse {
  @Field(['recorded', 'duplicate', 'rejected']) status!: 'recorded' | 'duplicate' | 'rejected';
  @Field(PaymentResponse, { nullable: true, description: 'Null if it was rejected.' })
  payment!: PaymentResponse | null;
  @Field('text', { nullable: true, description: 'The `code` of a rejection.' }) reason!:
    string | null;
  @Field('text', { nullable: true }) detail!: string | null;
}

export class PaymentBatchResponse {
  @Field(PaymentResultResponse, { list: true, description: 'In the order of the request.' })
  results!: PaymentResultResponse[];
}

export function showEntered(entered: Entered): PaymentResultResponse {
  const status = entered.isRepeat ? 'duplicate' : 'recorded';
  return { status, payment: showPayment(entered), reason: null, detail: null };
}

export function showRejected({ code, message }: AppError): PaymentResultResponse {
  return { status: 'rejected', payment: null, reason: code, detail: message };
}
