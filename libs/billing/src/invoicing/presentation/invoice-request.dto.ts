import { optional, parseField, parseId, parseMonth } from '@adtill/kernel';
import { Field, PageQuery } from '@adtill/platform';
import { parseReference } from '../../ledger/domain/reference';
import { AmountRequest, REFERENCE } from '../../ledger/presentation/amount-request.dto';
import { PREVIEW_TOKEN_SENT } from '../../ledger/presentation/preview-token';
import type { InvoiceFilter, StatusFilter } from '../application/invoice.store';
import { INVOICE_STATUSES, type InvoiceKind } from '../domain/invoice';
import type { ReissueDraft } from '../domain/reissue';

export class ListInvoicesQuery extends PageQuery {
  @Field('id', { optional: true }) advertiser_id?: string;
  @Field('text', { optional: true, description: 'Such as 2026-11.' }) month?: string;
  @Field([...INVOICE_STATUSES, 'unpaid'], {
    optional: true,
    description: '`unpaid` is `open` or `overdue`.',
  })
  status?: StatusFilter;
  @Field('text', {
    optional: true,
    description: 'Part of the number, the buyer’s legal name or the id.',
  })
  search?: string;
  @Field('text', { optional: true, description: 'The whole number, in any letter case.' })
  number?: string;

  toFilter(kind: InvoiceKind): InvoiceFilter {
    return {
      kind,
      advertiserId: optional(this.advertiser_id, parseId),
      month: optional(this.month, (month) => parseField('month', month, parseMonth)),
      status: this.status ?? null,
      search: this.search ?? null,
      number: optional(this.number, (number) => parseField('number', number, parseReference)),
      invoiceId: null,
      reference: null,
    };
  }
}

export class ListCreditNotesQuery extends ListInvoicesQuery {
  @Field('id', { optional: true }) invoice_id?: string;
  @Field('text', { optional: true, description: 'Only those with this reference.' })
  reference?: string;

  override toFilter(kind: InvoiceKind): InvoiceFilter {
    return {
      ...super.toFilter(kind),
      invoiceId: optional(this.invoice_id, parseId),
      reference: optional(this.reference, (text) => parseField('reference', text, parseReference)),
    };
  }
}

/** The amount is before tax. */
export class CreditInvoiceRequest extends AmountRequest {
  @Field('text') reason!: string;
}

export class ReissueInvoiceRequest {
  @Field('text', { description: REFERENCE }) reference!: string;
  @Field('text', { description: 'The cancelling credit note says this.' }) reason!: string;
  @Field('text', {
    optional: true,
    nullable: true,
    description: 'For every line. Default: each keeps its own.',
  })
  purchase_order?: string | null;
  @Field('boolean', {
    optional: true,
    description: 'Preview: answer with 200, and keep nothing, not the id or number either.',
  })
  dry_run?: boolean;
  @Field('token', PREVIEW_TOKEN_SENT) preview_token?: string;

  toDraft(): ReissueDraft {
    return { reference: this.reference, reason: this.reason, purchaseOrder: this.purchase_order };
  }
}
