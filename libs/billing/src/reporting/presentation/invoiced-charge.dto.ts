import { formatMoney } from '@adtill/kernel';
import { Field } from '@adtill/platform';
import type { InvoicedCharge } from '../application/get-charge';
import { ChargeResponse, showCharge } from './charge.dto';

class CitedDocumentResponse {
  @Field('id') id!: string;
  @Field('text') number!: string;
}

export class InvoicedChargeResponse extends ChargeResponse {
  @Field('amount', { description: '`billed` less `promo`.' }) cash!: string;
  @Field(CitedDocumentResponse, {
    nullable: true,
    description: 'Null until its month is closed, and if it cost nothing or was reversed before.',
  })
  invoice!: CitedDocumentResponse | null;
  @Field(CitedDocumentResponse, { nullable: true, description: 'The note that gave `cash` back.' })
  credit_note!: CitedDocumentResponse | null;
}

export function showInvoicedCharge(invoiced: InvoicedCharge): InvoicedChargeResponse {
  const { charge, currency, invoice, creditNote } = invoiced;
  return Object.assign(showCharge(invoiced), {
    cash: formatMoney(charge.outcome.billed - charge.promo, currency),
    invoice: invoice && { id: invoice.id, number: invoice.number },
    credit_note: creditNote && { id: creditNote.id, number: creditNote.number },
  });
}
