import { Table } from '@adtill/platform';
import type { Address } from '../../ledger/domain/address';
import type { Seller } from '../domain/seller';

export interface SellerRow {
  /** Always true, so that there is one row at most. */
  id: boolean;
  legal_name: string;
  country: string;
  tax_id: string;
  address: Address;
  payment_instructions: string | null;
  invoice_prefix: string;
  first_invoice_number: number;
}

export const seller = new Table<SellerRow>('billing', 'seller', {
  columns: {
    id: { type: 'boolean', primary: true },
    legal_name: { type: 'text' },
    country: { type: 'text' },
    tax_id: { type: 'text' },
    address: { type: 'jsonb' },
    payment_instructions: { type: 'text', nullable: true },
    invoice_prefix: { type: 'text' },
    first_invoice_number: { type: 'integer' },
  },
  checks: [{ name: 'seller_is_one', expression: 'id' }],
});

export function toSellerRow(given: Seller): SellerRow {
  return {
    id: true,
    legal_name: given.legalName,
    country: given.country,
    tax_id: given.taxId,
    address: given.address,
    payment_instructions: given.paymentInstructions,
    invoice_prefix: given.invoicePrefix,
    first_invoice_number: given.firstInvoiceNumber,
  };
}

export function toSeller(row: SellerRow): Seller {
  return {
    legalName: row.legal_name,
    country: row.country,
    taxId: row.tax_id,
    address: row.address,
    paymentInstructions: row.payment_instructions,
    invoicePrefix: row.invoice_prefix,
    firstInvoiceNumber: row.first_invoice_number,
  };
}
