import {
  formatMoney,
  fromDecimal,
  minorUnit,
  optional,
  required,
  toDecimal,
  type Money,
} from '@adtill/kernel';
import type { Conversion } from '../domain/exchange-rate';
import type { Credited, Invoice, Party, Replaced, Series } from '../domain/invoice';
import type { InvoiceRow, StoredParty } from './invoice.table';

export function toInvoiceRow(invoice: Invoice): InvoiceRow {
  const { conversion } = invoice;
  return {
    id: invoice.id,
    kind: invoice.kind,
    opening: invoice.isOpening,
    counter: invoice.counter,
    number: invoice.number,
    series: toSeriesKey(invoice.place.year),
    serial: invoice.place.serial,
    number_pattern: invoice.place.pattern,
    advertiser_id: invoice.advertiserId,
    month: invoice.month,
    closes_month: invoice.closesMonth,
    issued_on: invoice.issuedOn,
    due_on: invoice.dueOn,
    overdue_at: invoice.overdueAt,
    currency: invoice.currency,
    minor_unit: toDecimal(minorUnit(invoice.currency)),
    seller: invoice.seller,
    buyer: invoice.buyer,
    buyer_reference: invoice.buyerReference,
    payment_instructions: invoice.paymentInstructions,
    bank_account: invoice.bankAccount,
    tax_category: invoice.taxCategory,
    tax_rate: toDecimal(invoice.taxRate),
    tax_exemption_reason: invoice.taxExemptionReason,
    lines: invoice.lines.map((line) => ({
      ...line,
      quantity: String(line.quantity),
      promo: toDecimal(line.promo),
      amount: toDecimal(line.amount),
    })),
    subtotal: toDecimal(invoice.subtotal),
    tax: toDecimal(invoice.tax),
    total: toDecimal(invoice.total),
    seller_currency: conversion && conversion.currency,
    exchange_rate: conversion && toDecimal(conversion.rate),
    subtotal_in_seller_currency:
      conversion && formatMoney(conversion.subtotal, conversion.currency),
    tax_in_seller_currency: conversion && formatMoney(conversion.tax, conversion.currency),
    written_off: toDecimal(invoice.writtenOff),
    due_at_issue: toDecimal(invoice.dueAtIssue),
    ...toCreditsColumns(invoice.credits),
    ...toReplacesColumns(invoice.replaces),
  };
}

export function toSeriesKey(year: Series['year']): number {
  return year ?? 0;
}

function toCreditsColumns(
  credited: Credited | null,
): Pick<InvoiceRow, 'invoice_id' | 'credits' | 'replacement_id'> {
  if (!credited) return { invoice_id: null, credits: null, replacement_id: null };
  const { invoiceId, replacementId, ...credits } = credited;
  return { invoice_id: invoiceId, credits, replacement_id: replacementId };
}

function toReplacesColumns(
  replaced: Replaced | null,
): Pick<InvoiceRow, 'original_id' | 'replaces'> {
  if (!replaced) return { original_id: null, replaces: null };
  const { originalId, ...replaces } = replaced;
  return { original_id: originalId, replaces };
}

export function toInvoice(row: InvoiceRow): Invoice {
  return {
    id: row.id,
    kind: row.kind,
    isOpening: row.opening,
    counter: row.counter,
    number: row.number,
    place: { year: row.series || null, pattern: row.number_pattern, serial: row.serial },
    advertiserId: row.advertiser_id,
    month: row.month,
    closesMonth: row.closes_month,
    issuedOn: row.issued_on,
    dueOn: row.due_on,
    overdueAt: row.overdue_at,
    currency: row.currency,
    seller: toParty(row.seller),
    buyer: toParty(row.buyer),
    buyerReference: row.buyer_reference,
    paymentInstructions: row.payment_instructions,
    bankAccount: row.bank_account,
    taxCategory: row.tax_category,
    taxRate: fromDecimal(row.tax_rate),
    taxExemptionReason: row.tax_exemption_reason,
    lines: row.lines.map((line) => ({
      ...line,
      quantity: BigInt(line.quantity),
      promo: fromDecimal(line.promo),
      amount: fromDecimal(line.amount),
    })),
    subtotal: fromDecimal(row.subtotal),
    tax: fromDecimal(row.tax),
    total: fromDecimal(row.total),
    conversion: toConversion(row),
    writtenOff: fromDecimal(row.written_off),
    dueAtIssue: fromDecimal(row.due_at_issue),
    credits: row.invoice_id &&
      row.credits && {
        ...row.credits,
        invoiceId: row.invoice_id,
        replacementId: row.replacement_id,
      },
    replaces: row.original_id && row.replaces && { ...row.replaces, originalId: row.original_id },
  };
}

function toParty({ address, ...party }: StoredParty): Party {
  return {
    endpoint: null,
    contact: null,
    paymentReference: null,
    ...party,
    address: address && { street2: null, ...address },
  };
}

export function toConversion(
  row: Pick<
    InvoiceRow,
    'seller_currency' | 'exchange_rate' | `${'subtotal' | 'tax'}_in_seller_currency`
  >,
): Conversion | null {
  const amount = (text: string | null): Money => fromDecimal(required(text, 'a whole conversion'));
  return optional(row.seller_currency, (currency) => ({
    currency,
    rate: amount(row.exchange_rate),
    subtotal: amount(row.subtotal_in_seller_currency),
    tax: amount(row.tax_in_seller_currency),
  }));
}
