import { showAmount, showDay, inGroupsOfFour, toDecimal, type Money } from '@adtill/kernel';
import type { Credited, Invoice, InvoiceKind, InvoiceLine } from '../../domain/invoice';
import type { Letterhead } from '../../domain/invoice-details';

export const TITLES: Record<InvoiceKind, string> = {
  invoice: 'Invoice',
  credit_note: 'Credit note',
};

/** The United States has no VAT, so its sellers have nothing to explain when they charge no tax. */
export function isUntaxedUsSale({ seller, taxCategory }: Invoice): boolean {
  return seller.country === 'US' && taxCategory === 'outside_scope';
}

export function taxLabel(invoice: Invoice): string {
  const labels = {
    standard: `Tax at ${toDecimal(invoice.taxRate)}%`,
    reverse_charge: 'Tax (reverse charge)',
    exempt: 'Tax (exempt)',
    outside_scope: 'Tax (outside scope)',
  };
  return isUntaxedUsSale(invoice) ? 'Tax' : labels[invoice.taxCategory];
}

/** Why a document has no tax. */
export function taxNotice(invoice: Invoice): string | null {
  const notices = {
    standard: null,
    reverse_charge: 'Reverse charge: the recipient of the services is liable for the VAT.',
    exempt: invoice.taxExemptionReason,
    outside_scope: 'Not subject to VAT: these services are outside its scope.',
  };
  return isUntaxedUsSale(invoice) ? null : notices[invoice.taxCategory];
}

/** The tax in the seller's currency, where that is another and there is tax to state. */
export function convertedTax({ conversion, tax }: Invoice): Invoice['conversion'] {
  return tax === 0n ? null : conversion;
}

export function conversionNotice(invoice: Invoice): string | null {
  const converted = convertedTax(invoice);
  if (!converted) return null;
  const { currency, rate, subtotal, tax } = converted;
  return (
    `Tax in ${currency}: ${showAmount(tax, currency)} on a subtotal of ${showAmount(subtotal, currency)}, ` +
    `at 1 ${invoice.currency} = ${toDecimal(rate)} ${currency}.`
  );
}

export function replacementNotice({ replaces }: Invoice): string | null {
  if (!replaces) return null;
  return `Replaces invoice ${replaces.invoiceNumber} of ${showDay(replaces.invoiceIssuedOn)}, which is cancelled.`;
}

/** What is said of a line below its description. */
export function lineNotes({ purchaseOrder, promo }: InvoiceLine, currency: string): string[] {
  const notes = purchaseOrder === null ? [] : [`Purchase order: ${purchaseOrder}`];
  if (promo > 0n)
    notes.push(`After ${showAmount(promo, currency)} ${currency} of promotional credit`);
  return notes;
}

function creditNotice({ invoiceNumber, invoiceIssuedOn, replacementId }: Credited): string {
  const invoice = `invoice ${invoiceNumber} of ${showDay(invoiceIssuedOn)}`;
  return replacementId
    ? `Cancels ${invoice}. A new invoice replaces it.`
    : `Credited to your account, against ${invoice}.`;
}

/** What earlier payments had covered when an invoice was issued. */
export function paidAtIssue({ total, writtenOff, dueAtIssue }: Invoice): Money {
  return total - writtenOff - dueAtIssue;
}

/** Whether, when and how to pay, in paragraphs. */
export function paymentTerms(invoice: Invoice): string[] {
  const { credits, dueAtIssue, currency, dueOn, number } = invoice;
  if (credits) return [creditNotice(credits)];
  if (dueAtIssue === 0n)
    return [invoice.total === 0n ? 'Nothing is due.' : 'Paid in full. Nothing is due.'];
  const request = `Please pay ${showAmount(dueAtIssue, currency)} ${currency} by ${showDay(dueOn)}, quoting ${number}.`;
  return [request, ...waysToPay(invoice)];
}

/** An invoice that is due is best paid by its number. One that is paid says how to pay ahead. */
export function howToAddFunds(invoice: Invoice): string[] {
  const { credits, dueAtIssue, buyer } = invoice;
  const ways = waysToPay(invoice);
  if (credits || dueAtIssue > 0n || !buyer.paymentReference || ways.length === 0) return [];
  const reference = inGroupsOfFour(buyer.paymentReference);
  return [`To pay for future advertising, quote ${reference}.`, ...ways];
}

export function waysToPay({ bankAccount, paymentInstructions }: Letterhead): string[] {
  const { iban, bic } = bankAccount ?? {};
  const bank = [iban && `IBAN: ${inGroupsOfFour(iban)}`, bic && `BIC: ${bic}`];
  return [...bank, paymentInstructions].filter((text) => typeof text === 'string');
}
