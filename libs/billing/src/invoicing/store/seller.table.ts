import { currencyOf, fromDecimal, optional, toDecimal } from '@adtill/kernel';
import { Table } from '@adtill/platform';
import type { Seller } from '../domain/seller';

interface SellerRow extends Omit<Seller, 'taxRate' | 'currency'> {
  /** Always true, so that there is one row at most. */
  id: boolean;
  taxRate: string | null;
  /** Null stands for the country's. */
  currency: string | null;
}

export const seller = new Table<SellerRow>('billing', 'seller', {
  columns: {
    id: { type: 'boolean', primary: true },
    legalName: { name: 'legal_name', type: 'text' },
    country: { type: 'text' },
    taxId: { name: 'tax_id', type: 'text', nullable: true },
    address: { type: 'jsonb' },
    taxRate: { name: 'tax_rate', type: 'numeric', nullable: true },
    currency: { type: 'text', nullable: true },
    paymentInstructions: { name: 'payment_instructions', type: 'text', nullable: true },
    iban: { type: 'text', nullable: true },
    bic: { type: 'text', nullable: true },
    contact: { type: 'jsonb', nullable: true },
    endpoint: { type: 'jsonb', nullable: true },
    invoicePrefix: { name: 'invoice_prefix', type: 'text' },
    invoiceNumberFormat: { name: 'invoice_number_format', type: 'text', nullable: true },
    firstInvoiceNumber: { name: 'first_invoice_number', type: 'integer' },
    reminderDays: { name: 'reminder_days', type: 'integer', array: true },
    booksStartOn: { name: 'books_start_on', type: 'date', nullable: true },
    version: { type: 'integer' },
  },
  checks: [{ name: 'seller_is_one', expression: 'id' }],
});

export function toSellerRow(given: Seller): SellerRow {
  return { ...given, id: true, taxRate: optional(given.taxRate, toDecimal) };
}

export function toSeller({ id, taxRate, currency, ...row }: SellerRow): Seller {
  return {
    ...row,
    taxRate: optional(taxRate, fromDecimal),
    currency: currency ?? currencyOf(row.country),
  };
}
