import { optional, parseId } from '@adtill/kernel';
import { Field, PageQuery } from '@adtill/platform';
import { AmountRequest } from '../../ledger/presentation/amount-request.dto';
import type {
  FeeDraft,
  PaymentDraft,
  PromoCreditDraft,
  RefundDraft,
} from '../domain/movement-drafts';

const OPTIONAL = { optional: true, nullable: true };

export class RecordPaymentRequest extends AmountRequest {
  @Field('date', { ...OPTIONAL, description: 'Default: today.' }) received_on?: string | null;
  @Field('text', OPTIONAL) method?: string | null;
  @Field('id', { ...OPTIONAL, description: 'The invoice that it settles. Default: the oldest.' })
  invoice_id?: string | null;
  @Field('id', {
    ...OPTIONAL,
    description: 'A voided payment, whose reference this one may use again.',
  })
  replaces?: string | null;

  toDraft(): PaymentDraft {
    const { amount, reference } = this;
    return {
      amount,
      reference,
      receivedOn: this.received_on ?? null,
      method: this.method ?? null,
      invoiceId: optional(this.invoice_id, parseId),
      replaces: optional(this.replaces, parseId),
    };
  }
}

export class ListPaymentsQuery extends PageQuery {
  @Field('text', { optional: true, description: 'Only those with this reference.' })
  reference?: string;
}

export class RecordRefundRequest extends AmountRequest {
  @Field('text', OPTIONAL) reason?: string | null;

  toDraft(): RefundDraft {
    return { amount: this.amount, reference: this.reference, reason: this.reason ?? null };
  }
}

export class GrantPromoCreditRequest extends RecordRefundRequest {
  @Field('date', { ...OPTIONAL, description: 'The last day on which it can be spent.' })
  expires_on?: string | null;

  override toDraft(): PromoCreditDraft {
    return { ...super.toDraft(), expiresOn: this.expires_on ?? null };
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
