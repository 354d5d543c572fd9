import { optional, parseId } from '@adtill/kernel';
import { Field } from '@adtill/platform';
import { AmountRequest } from '../../ledger/presentation/amount-request.dto';
import {
  MANUAL_CHANNELS,
  type FeeDraft,
  type ManualChannel,
  type PaymentDraft,
  type PromoCreditDraft,
  type RefundDraft,
} from '../domain/movement-drafts';

const OPTIONAL = { optional: true, nullable: true };

export class RecordPaymentRequest extends AmountRequest {
  @Field('date', { ...OPTIONAL, description: 'Default: today.' }) received_on?: string | null;
  @Field(MANUAL_CHANNELS, { ...OPTIONAL, description: 'Default: `bank`.' })
  channel?: ManualChannel | null;
  @Field('text', OPTIONAL) method?: string | null;
  @Field('id', { ...OPTIONAL, description: 'The invoice that it settles. Default: the oldest.' })
  invoice_id?: string | null;
  @Field('id', {
    ...OPTIONAL,
    description: 'A voided payment, whose reference this one may use again.',
  })
  replaces?: string | null;
  @Field('boolean', {
    optional: true,
    description: 'Refuse it if a bank statement has booked a like payment.',
  })
  reject_if_imported?: boolean;

  toDraft(): PaymentDraft {
    const { amount, reference } = this;
    return {
      amount,
      reference,
      channel: this.channel ?? 'bank',
      receivedOn: this.received_on ?? null,
      method: this.method ?? null,
      invoiceId: optional(this.invoice_id, parseId),
      replaces: optional(this.replaces, parseId),
    };
  }
}

export class RecordRefundRequest extends AmountRequest {
  @Field('text', OPTIONAL) reason?: string | null;
  @Field(MANUAL_CHANNELS, {
    ...OPTIONAL,
    description:
      'How it was paid back. Default: `bank`. Required if the advertiser has paid by card.',
  })
  channel?: ManualChannel | null;

  toDraft(): RefundDraft {
    const { amount, reference } = this;
    return { amount, reference, reason: this.reason ?? null, channel: this.channel ?? null };
  }
}

export class GrantPromoCreditRequest extends AmountRequest {
  @Field('text', OPTIONAL) reason?: string | null;
  @Field('date', { ...OPTIONAL, description: 'The last day on which it can be spent.' })
  expires_on?: string | null;

  toDraft(): PromoCreditDraft {
    const { amount, reference } = this;
    return { amount, reference, reason: this.reason ?? null, expiresOn: this.expires_on ?? null };
  }
}

export class ChargeFeeRequest extends AmountRequest {
  @Field('text', { description: 'Its line on the invoice.' }) description!: string;
  @Field('id', OPTIONAL) campaign_id?: string | null;
  @Field('boolean', { optional: true, description: 'Issue an invoice of its own, at once.' })
  invoice_now?: boolean;

  toDraft(): FeeDraft {
    const { amount, reference, description } = this;
    return { amount, reference, description, campaignId: optional(this.campaign_id, parseId) };
  }
}
