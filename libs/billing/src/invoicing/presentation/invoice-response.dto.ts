import { formatMoney, required, toDecimal, toValues, type Money } from '@adtill/kernel';
import { Field } from '@adtill/platform';
import { EVENT_KINDS, type EventKind } from '../../charging/domain/ad-event';
import { TAX_CATEGORIES, type TaxCategory } from '../../ledger/domain/tax';
import { AddressResponse, ElectronicAddress } from '../../ledger/presentation/address.dto';
import { PREVIEW_TOKEN_GIVEN } from '../../ledger/presentation/preview-token';
import type { SettledInvoice } from '../application/get-settled-invoice';
import {
  INVOICE_STATUSES,
  type Invoice,
  type InvoiceStatus,
  type Party,
  type StandingInvoice,
} from '../domain/invoice';
import { addressLines } from './address-lines';
import { ContactResponse } from './seller.dto';
import { WarningResponse } from './warning.dto';

const NULLABLE = { nullable: true };

class PartyResponse {
  @Field('text') legal_name!: string;
  @Field('text') country!: string;
  @Field('text', NULLABLE) tax_id!: string | null;
  @Field(AddressResponse, NULLABLE) address!: AddressResponse | null;
  @Field('text', {
    list: true,
    description: 'The address as its country writes it, and the country.',
  })
  address_lines!: string[];
  @Field('text', NULLABLE) email!: string | null;
  @Field(ElectronicAddress, NULLABLE) endpoint!: ElectronicAddress | null;
  @Field(ContactResponse, NULLABLE) contact!: ContactResponse | null;
}

class InvoiceLineResponse {
  @Field('id', NULLABLE) campaign_id!: string | null;
  @Field('text', { description: 'When its events occurred; for late ones, an earlier month.' })
  month!: string;
  @Field('text') description!: string;
  @Field('integer') quantity!: number;
  @Field(EVENT_KINDS, { ...NULLABLE, description: 'Null for a fee or a discount.' })
  unit!: EventKind | null;
  @Field('text', NULLABLE) purchase_order!: string | null;
  @Field('amount', { description: 'Paid with promotional credit, and no part of the amount.' })
  promo!: string;
  @Field('amount') amount!: string;
}

/** The fields that an invoice and its preview share. */
export class InvoiceContentResponse {
  @Field('id') advertiser_id!: string;
  @Field('text') month!: string;
  @Field('date') issued_on!: string;
  @Field('date') due_on!: string;
  @Field('text') currency!: string;
  @Field(PartyResponse) seller!: PartyResponse;
  @Field(PartyResponse) buyer!: PartyResponse;
  @Field('text', NULLABLE) buyer_reference!: string | null;
  @Field(InvoiceLineResponse, { list: true }) lines!: InvoiceLineResponse[];
  @Field('amount') subtotal!: string;
  @Field(TAX_CATEGORIES) tax_category!: TaxCategory;
  @Field('amount', { description: 'Per cent.' }) tax_rate!: string;
  @Field('text', NULLABLE) tax_exemption_reason!: string | null;
  @Field('amount') tax!: string;
  @Field('amount') total!: string;
  @Field('text', {
    ...NULLABLE,
    description: 'Null, like the next two, unless it differs from `currency` and a rate was known.',
  })
  seller_currency!: string | null;
  @Field('amount', NULLABLE) exchange_rate!: string | null;
  @Field('amount', NULLABLE) tax_in_seller_currency!: string | null;
  @Field('amount') amount_due!: string;
}

function showParty(party: Party): PartyResponse {
  const { legalName, country, taxId, address, email, endpoint, contact } = party;
  const shown = toValues({ legalName, country, taxId, address, email, endpoint, contact });
  return { ...shown, address_lines: addressLines(party) };
}

export function showContent(invoice: Invoice, amountDue: Money): Readonly<InvoiceContentResponse> {
  const { conversion } = invoice;
  const show = (amount: Money): string => formatMoney(amount, invoice.currency);
  return {
    advertiser_id: invoice.advertiserId,
    month: invoice.month,
    issued_on: invoice.issuedOn,
    due_on: invoice.dueOn,
    currency: invoice.currency,
    seller: showParty(invoice.seller),
    buyer: showParty(invoice.buyer),
    buyer_reference: invoice.buyerReference,
    lines: invoice.lines.map((line) => ({
      campaign_id: line.campaignId,
      month: line.month,
      description: line.description,
      quantity: Number(line.quantity),
      unit: line.unit,
      purchase_order: line.purchaseOrder,
      promo: show(line.promo),
      amount: show(line.amount),
    })),
    subtotal: show(invoice.subtotal),
    tax_category: invoice.taxCategory,
    tax_rate: toDecimal(invoice.taxRate),
    tax_exemption_reason: invoice.taxExemptionReason,
    tax: show(invoice.tax),
    total: show(invoice.total),
    seller_currency: conversion?.currency ?? null,
    exchange_rate: conversion && toDecimal(conversion.rate),
    tax_in_seller_currency: conversion && formatMoney(conversion.tax, conversion.currency),
    amount_due: show(amountDue),
  };
}

export class InvoiceResponse extends InvoiceContentResponse {
  @Field('id') id!: string;
  @Field('text') number!: string;
  @Field(INVOICE_STATUSES) status!: InvoiceStatus;
  @Field('id', { ...NULLABLE, description: 'The cancelled invoice whose place it takes.' })
  replaces!: string | null;
  @Field('id', NULLABLE) replaced_by!: string | null;
  @Field('boolean', {
    description:
      'Another system issued it. Its total is what was due when it was imported, tax included, and it has no PDF or UBL.',
  })
  opening!: boolean;
}

export function showInvoice({
  invoice,
  amountDue,
  status,
  replacedBy,
}: StandingInvoice): Readonly<InvoiceResponse> {
  const { id, number, replaces } = invoice;
  const links = { replaces: replaces?.invoiceId ?? null, replaced_by: replacedBy };
  return {
    id,
    number,
    status,
    opening: invoice.isOpening,
    ...links,
    ...showContent(invoice, amountDue),
  };
}

export class ReissuedInvoiceResponse extends InvoiceResponse {
  @Field(WarningResponse, { list: true, description: 'Only a preview has any.' })
  warnings!: WarningResponse[];
  @Field('text', PREVIEW_TOKEN_GIVEN) preview_token?: string;
}

class InvoicePaymentResponse {
  @Field('id') payment_id!: string;
  @Field('text') reference!: string;
  @Field('date') received_on!: string;
  @Field('amount', { description: 'The part of the payment that went to this invoice.' })
  amount!: string;
}

export class SettledInvoiceResponse extends InvoiceResponse {
  @Field(InvoicePaymentResponse, { list: true }) payments!: InvoicePaymentResponse[];
  @Field('amount', { description: 'The total of its credit notes.' }) credited!: string;
  @Field('amount') written_off!: string;
}

export function showSettledInvoice(settled: SettledInvoice): Readonly<SettledInvoiceResponse> {
  const { credited, writtenOff, invoice } = settled;
  const payments = settled.payments.map(({ payment: { id, reference, date }, amount }) =>
    toValues({ paymentId: id, reference, receivedOn: date, amount }, invoice.currency),
  );
  return {
    ...showInvoice(settled),
    payments,
    ...toValues({ credited, writtenOff }, invoice.currency),
  };
}

export class CreditNoteResponse extends InvoiceResponse {
  @Field('id') invoice_id!: string;
  @Field('text') invoice_number!: string;
  @Field('text') reason!: string;
  @Field('text') reference!: string;
  @Field('id', NULLABLE) reversal_id!: string | null;
}

/** A credit note is applied to its invoice at once, so nothing is ever due on the note itself. */
export function showCreditNote(note: Invoice): CreditNoteResponse {
  const { invoiceId, invoiceNumber, reason, reference, reversalId } = required(
    note.credits,
    'a credit note',
  );
  const shown = showInvoice({ invoice: note, amountDue: 0n, status: 'paid', replacedBy: null });
  return {
    ...shown,
    invoice_id: invoiceId,
    invoice_number: invoiceNumber,
    reason,
    reference,
    reversal_id: reversalId,
  };
}
