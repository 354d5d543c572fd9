import { fromDecimal, sum } from '@adtill/kernel';
import type { Invoice, InvoiceLine } from '../invoicing/domain/invoice';
import type { InvoiceDetails } from '../invoicing/domain/invoice-details';
import { taxOn } from '../ledger/domain/tax';

export const SELLER = {
  legalName: 'Nordlicht Media GmbH',
  country: 'DE',
  taxId: 'DE123456789',
  endpoint: null,
  contact: null,
  paymentReference: null,
  address: {
    street: 'Hafenstraße 12',
    street2: null,
    city: 'Hamburg',
    postalCode: '20359',
    region: null,
  },
  email: null,
};

export const BUYER = {
  legalName: 'Łódź 测试 Москва',
  country: 'PL',
  taxId: 'PL1234567890',
  endpoint: null,
  contact: null,
  paymentReference: null,
  address: {
    street: 'ul. Piotrkowska 1',
    street2: null,
    city: 'Łódź',
    postalCode: '90-001',
    region: null,
  },
  email: 'ap@buyer.example',
};

export function someDetails(taxRate: bigint): InvoiceDetails {
  const treatment = { taxCategory: 'standard', taxRate, taxExemptionReason: null } as const;
  const unset = { buyerReference: null, paymentInstructions: null, bankAccount: null };
  const heading = { currency: 'EUR', seller: SELLER, buyer: BUYER, ...treatment, ...unset };
  return { heading, paymentTermsDays: 30, quote: null };
}

export function aLine(amount: string, fields: Partial<InvoiceLine> = {}): InvoiceLine {
  return {
    campaignId: null,
    month: '2026-11',
    description: 'Autumn sale',
    unit: 'click',
    quantity: 12_500n,
    purchaseOrder: null,
    promo: 0n,
    amount: fromDecimal(amount),
    ...fields,
  };
}

/** Unpaid, with totals that follow from its lines and its rate. */
export function anInvoice(fields: Partial<Invoice> = {}): Invoice {
  const { lines = [aLine('100')], currency = 'EUR', taxCategory = 'standard' } = fields;
  const { taxRate = fromDecimal(taxCategory === 'standard' ? '19' : '0') } = fields;
  const subtotal = sum(lines, ({ amount }) => amount);
  const tax = taxOn(subtotal, taxRate, currency);
  return {
    kind: 'invoice',
    number: 'INV-42',
    month: '2026-11',
    issuedOn: '2026-12-01',
    dueOn: '2026-12-31',
    seller: SELLER,
    buyer: BUYER,
    paymentInstructions: 'IBAN DE00 1234 5678 9012 3456 78\nBIC EXAMDEHH',
    ...{ currency, taxCategory, taxRate, lines, subtotal, tax },
    total: subtotal + tax,
    buyerReference: null,
    bankAccount: null,
    taxExemptionReason: null,
    conversion: null,
    writtenOff: 0n,
    dueAtIssue: subtotal + tax,
    credits: null,
    replaces: null,
    ...fields,
  } as Invoice;
}

export function aCreditNote(fields: Partial<Invoice> = {}): Invoice {
  const credits = {
    invoiceNumber: 'INV-42',
    invoiceIssuedOn: '2026-12-01',
    reason: 'Invalid traffic #123# found',
    reference: 'IVT-7',
  } as Invoice['credits'];
  const note = { kind: 'credit_note', number: 'CN-INV-1', issuedOn: '2026-12-09' } as const;
  return anInvoice({ ...note, credits, paymentInstructions: null, ...fields, dueAtIssue: 0n });
}

/** All that Peppol and XRechnung need, of a German seller and buyer. */
export const ROUTED = {
  seller: {
    ...SELLER,
    endpoint: { scheme: '9930', id: 'DE123456789' },
    contact: { name: 'Accounts', email: 'ar@seller.example', phone: '+49 40 123456' },
  },
  buyer: {
    ...BUYER,
    country: 'DE',
    taxId: 'DE987654321',
    endpoint: { scheme: '0204', id: '991-12345-67' },
  },
  buyerReference: '991-12345-67',
  bankAccount: { iban: 'DE89370400440532013000', bic: 'COBADEFFXXX' },
};

/** An invoice of 100 that is reissued after a credit note of 20, and the note that cancels it. */
export function aReissue() {
  const deduction = { description: 'Credit note CN-INV-1', unit: null, quantity: 1n };
  const lines = [aLine('100', { purchaseOrder: 'PO-7' }), aLine('-20', deduction)];
  const credits = { ...aCreditNote().credits!, replacementId: 'new' as Invoice['id'] };
  const replaces = { ...credits, originalId: credits.invoiceId };
  return {
    replacement: anInvoice({ number: 'INV-43', lines, replaces }),
    cancellation: { ...aCreditNote({ lines }), credits },
  };
}
