import { formatMoney, type Day, type Money, type Month } from '@adtill/kernel';
import type { TaxCategory } from '../../../ledger/domain/tax';
import type { Credited, Invoice, InvoiceKind, InvoiceLine } from '../../domain/invoice';

export const TITLES: Record<InvoiceKind, string> = {
  invoice: 'Invoice',
  credit_note: 'Credit note',
};

/** Why a document has no tax. */
export const TAX_NOTICES: Record<TaxCategory, string | null> = {
  standard: null,
  reverse_charge: 'Reverse charge: the recipient of the services is liable for the VAT.',
  exempt: 'Exempt from VAT.',
  outside_scope: 'Not subject to VAT: these services are outside its scope.',
};

export function showDay(day: Day): string {
  return new Date(day).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
}

export function showMonth(month: Month): string {
  const parts = { month: 'long', year: 'numeric', timeZone: 'UTC' } as const;
  return new Date(month).toLocaleDateString('en-GB', parts);
}

export function showCount(count: bigint): string {
  return count.toLocaleString('en');
}

/** A whole number of four digits gets no comma, because many countries read 1,935 as a decimal. */
export function showAmount(amount: Money, currency: string): string {
  const plain = formatMoney(amount, currency);
  return /^-?\d{4}$/.test(plain)
    ? plain
    : plain.replace(/\d+/, (whole) => showCount(BigInt(whole)));
}

/** What is said of a line below its description. */
export function lineNotes({ purchaseOrder, promo }: InvoiceLine, currency: string): string[] {
  const notes = purchaseOrder === null ? [] : [`Purchase order: ${purchaseOrder}`];
  if (promo > 0n)
    notes.push(`After ${showAmount(promo, currency)} ${currency} of promotional credit`);
  return notes;
}

function creditNotice({ invoiceNumber, invoiceIssuedOn }: Credited): string {
  return `Credited to your account, against invoice ${invoiceNumber} of ${showDay(invoiceIssuedOn)}.`;
}

/** What earlier payments had covered when an invoice was issued. */
export function paidAtIssue({ total, writtenOff, dueAtIssue }: Invoice): Money {
  return total - writtenOff - dueAtIssue;
}

/** Whether, when and how to pay, in paragraphs. */
export function paymentTerms(invoice: Invoice): string[] {
  const { credits, dueAtIssue, currency, dueOn, number, paymentInstructions } = invoice;
  if (credits) return [creditNotice(credits)];
  if (dueAtIssue === 0n)
    return [invoice.total === 0n ? 'Nothing is due.' : 'Paid in full. Nothing is due.'];
  const request = `Please pay ${showAmount(dueAtIssue, currency)} ${currency} by ${showDay(dueOn)}, quoting ${number}.`;
  return paymentInstructions === null ? [request] : [request, paymentInstructions];
}
