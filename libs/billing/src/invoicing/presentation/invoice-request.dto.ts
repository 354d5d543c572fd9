import { optional, parseField, parseId, parseMonth } from '@adtill/kernel';
import { Field, PageQuery } from '@adtill/platform';
import { parseReference } from '../../ledger/domain/reference';
import { AmountRequest } from '../../ledger/presentation/amount-request.dto';
import type { InvoiceFilter } from '../application/invoice.store';
import { INVOICE_STATUSES, type InvoiceKind, type InvoiceStatus } from '../domain/invoice';

export class ListInvoicesQuery extends PageQuery {
  @Field('id', { optional: true }) advertiser_id?: string;
  @Field('text', { optional: true, description: 'Such as 2026-11.' }) month?: string;
  @Field(INVOICE_STATUSES, { optional: true }) status?: InvoiceStatus;
  @Field('text', { optional: true, description: 'The whole number, in any letter case.' })
  number?: string;

  toFilter(kind: InvoiceKind): InvoiceFilter {
    return {
      kind,
      advertiserId: optional(this.advertiser_id, parseId),
      month: optional(this.month, (month) => parseField('month', month, parseMonth)),
      status: this.status ?? null,
      number: optional(this.number, (number) => parseField('number', number, parseReference)),
      invoiceId: null,
    };
  }
}

export class ListCreditNotesQuery extends ListInvoicesQuery {
  @Field('id', { optional: true }) invoice_id?: string;

  override toFilter(kind: InvoiceKind): InvoiceFilter {
    return { ...super.toFilter(kind), invoiceId: optional(this.invoice_id, parseId) };
  }
}

/** The amount is before tax. */
export class CreditInvoiceRequest extends AmountRequest {
  @Field('text') reason!: string;
}
