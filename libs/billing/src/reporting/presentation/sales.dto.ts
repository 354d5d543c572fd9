import {
  formatMoney,
  mapBatches,
  optional,
  toDecimal,
  toValues,
  type Batches,
} from '@adtill/kernel';
import { Field, reportColumnsOf, ReportResponse, type Report } from '@adtill/platform';
import type { Type } from '@nestjs/common';
import type { InvoiceKind } from '../../invoicing/domain/invoice';
import { TAX_CATEGORIES, type TaxCategory } from '../../ledger/domain/tax';
import type { Sale, Sums } from '../domain/sale';
import type { TaxTotal } from '../domain/tax-totals';

const NULLABLE = { nullable: true };
const CONVERTED = { ...NULLABLE, description: 'Null where an exchange rate is missing.' };

type Amounts = Record<'tax_rate' | 'currency' | 'seller_currency' | keyof Sums | 'total', string> &
  Record<`${keyof Sums | 'total'}_in_seller_currency`, string | null> & {
    tax_category: TaxCategory;
  };

/** Adds the columns that both reports have, after those of `base`. */
function withAmounts<Base extends object>(
  base: Type<Base>,
  aboutNet: string,
): Type<Base & Amounts> {
  class WithAmounts extends (base as Type<object>) implements Amounts {
    @Field(TAX_CATEGORIES) tax_category!: TaxCategory;
    @Field('amount', { description: 'Per cent.' }) tax_rate!: string;
    @Field('text') currency!: string;
    @Field('amount', { description: aboutNet }) net!: string;
    @Field('amount') tax!: string;
    @Field('amount') total!: string;
    @Field('text') seller_currency!: string;
    @Field('amount', CONVERTED) net_in_seller_currency!: string | null;
    @Field('amount', CONVERTED) tax_in_seller_currency!: string | null;
    @Field('amount', CONVERTED) total_in_seller_currency!: string | null;
  }
  return WithAmounts as Type<Base & Amounts>;
}

class DocumentFields {
  @Field('text') number!: string;
  @Field(['invoice', 'credit_note']) kind!: InvoiceKind;
  @Field('date') issued_on!: string;
  @Field('text', { description: 'The month that it bills or credits.' }) month!: string;
  @Field('text', {
    ...NULLABLE,
    description: 'The number of the invoice that it credits or replaces.',
  })
  corrects!: string | null;
  @Field('text', { description: 'As on the document, like the country and tax id.' })
  buyer_name!: string;
  @Field('text') buyer_country!: string;
  @Field('text', NULLABLE) buyer_tax_id!: string | null;
}

class SaleResponse extends withAmounts(DocumentFields, 'A credit note’s amounts are negative.') {
  @Field('amount', { ...NULLABLE, description: 'The seller’s currency for one unit.' })
  exchange_rate!: string | null;
  @Field('amount', { description: 'The minor unit of `total` that was not charged, if any.' })
  rounding!: string;
  @Field('id') id!: string;
  @Field('id') advertiser_id!: string;
}

export class SalesResponse extends ReportResponse {
  @Field(SaleResponse, { list: true }) data!: SaleResponse[];
}

class TaxTotalResponse extends withAmounts<object>(Object, 'Invoices less credit notes.') {
  @Field('integer', { description: 'Invoices and credit notes.' }) documents!: number;
  @Field('integer') documents_without_exchange_rate!: number;
}

export class TaxReportResponse extends ReportResponse {
  @Field(TaxTotalResponse, { list: true }) data!: TaxTotalResponse[];
}

export function showSales(sales: Batches<Sale>): Report<SaleResponse> {
  return { columns: reportColumnsOf(SaleResponse), rows: mapBatches(sales, showSale) };
}

export function showTax(totals: Batches<TaxTotal>): Report<TaxTotalResponse> {
  return { columns: reportColumnsOf(TaxTotalResponse), rows: mapBatches(totals, showTaxTotal) };
}

function showSale(sale: Sale): SaleResponse {
  const { document } = sale;
  return {
    number: document.number,
    kind: document.kind,
    issued_on: document.issuedOn,
    month: document.month,
    corrects: document.corrects,
    buyer_name: document.buyer.legalName,
    buyer_country: document.buyer.country,
    buyer_tax_id: document.buyer.taxId,
    ...showAmounts({ ...document, ...sale }),
    exchange_rate: optional(sale.converted?.rate, toDecimal),
    rounding: formatMoney(document.writtenOff, document.currency),
    id: document.id,
    advertiser_id: document.advertiserId,
  };
}

function showTaxTotal(total: TaxTotal): TaxTotalResponse {
  return {
    ...showAmounts(total),
    documents: total.documents,
    documents_without_exchange_rate: total.documentsWithoutExchangeRate,
  };
}

function showAmounts(amounts: Omit<TaxTotal, `documents${string}`>): Amounts {
  const { currency, sellerCurrency } = amounts;
  const converted = amounts.converted && showSums(amounts.converted, sellerCurrency);
  return {
    tax_category: amounts.taxCategory,
    tax_rate: toDecimal(amounts.taxRate),
    currency,
    ...showSums(amounts, currency),
    seller_currency: sellerCurrency,
    net_in_seller_currency: converted?.net ?? null,
    tax_in_seller_currency: converted?.tax ?? null,
    total_in_seller_currency: converted?.total ?? null,
  };
}

function showSums({ net, tax }: Sums, currency: string): Record<keyof Sums | 'total', string> {
  return toValues({ net, tax, total: net + tax }, currency);
}
