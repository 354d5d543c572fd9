import { fromDecimal, optional, type Period } from '@adtill/kernel';
import { identifier, joinSql, sql, type Sql } from '@adtill/platform';
import { exchangeRates } from '../../invoicing/store/exchange-rate.table';
import { toConversion } from '../../invoicing/store/invoice-rows';
import { invoices, type InvoiceRow } from '../../invoicing/store/invoice.table';
import type { IssuedDocument } from '../domain/sale';
import { within } from './conditions';

/** Not the lines, which can be thousands. */
const COLUMNS = [
  'id',
  'kind',
  'number',
  'issued_on',
  'month',
  'advertiser_id',
  'buyer',
  'currency',
  'tax_category',
  'tax_rate',
  'subtotal',
  'tax',
  'written_off',
  'seller_currency',
  'exchange_rate',
  'subtotal_in_seller_currency',
  'tax_in_seller_currency',
] as const;

export interface IssuedDocumentRow extends Pick<InvoiceRow, (typeof COLUMNS)[number]> {
  corrects: string | null;
  subtotal_left: string;
  tax_left: string;
  present_rate: string | null;
}

export function issuedDocumentsQuery(period: Period, sellerCurrency: string): Sql {
  return sql`
    SELECT ${joinSql(
      COLUMNS.map((name) => sql`i.${identifier(name)}`),
      ', ',
    )},
      coalesce(i.credits, i.replaces) ->> 'invoiceNumber' AS corrects, r.rate AS present_rate,
      coalesce(credited.subtotal - earlier.subtotal, i.subtotal) AS subtotal_left,
      coalesce(credited.tax - earlier.tax, i.tax) AS tax_left
    FROM ${invoices} i
    LEFT JOIN ${exchangeRates} r ON (r.seller_currency, r.month, r.currency) = (${sellerCurrency}, i.month, i.currency)
    LEFT JOIN ${invoices} credited ON credited.id = i.invoice_id,
    LATERAL (
      SELECT coalesce(sum(subtotal), 0) AS subtotal, coalesce(sum(tax), 0) AS tax
      FROM ${invoices} WHERE invoice_id = i.invoice_id AND counter < i.counter) earlier
    WHERE NOT i.opening AND ${within(sql`i.issued_on`, period)}
    ORDER BY i.issued_on, i.kind DESC, i.counter`;
}

export function toIssuedDocument(row: IssuedDocumentRow): IssuedDocument {
  return {
    id: row.id,
    kind: row.kind,
    number: row.number,
    issuedOn: row.issued_on,
    month: row.month,
    corrects: row.corrects,
    advertiserId: row.advertiser_id,
    buyer: row.buyer,
    currency: row.currency,
    taxCategory: row.tax_category,
    taxRate: fromDecimal(row.tax_rate),
    subtotal: fromDecimal(row.subtotal),
    tax: fromDecimal(row.tax),
    writtenOff: fromDecimal(row.written_off),
    conversion: toConversion(row),
    left: { subtotal: fromDecimal(row.subtotal_left), tax: fromDecimal(row.tax_left) },
    presentRate: optional(row.present_rate, fromDecimal),
  };
}
