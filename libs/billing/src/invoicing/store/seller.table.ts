import { Table } from '@adtill/platform';
import type { Seller } from '../domain/seller';

/** The id is always true, so that there is one row at most. */
export const seller = new Table<Seller & { id: boolean }>('billing', 'seller', {
  columns: {
    id: { type: 'boolean', primary: true },
    legalName: { name: 'legal_name', type: 'text' },
    country: { type: 'text' },
    taxId: { name: 'tax_id', type: 'text' },
    address: { type: 'jsonb' },
    paymentInstructions: { name: 'payment_instructions', type: 'text', nullable: true },
    invoicePrefix: { name: 'invoice_prefix', type: 'text' },
    firstInvoiceNumber: { name: 'first_invoice_number', type: 'integer' },
  },
  checks: [{ name: 'seller_is_one', expression: 'id' }],
});
