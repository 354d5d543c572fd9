import type { Invoice } from './invoice';

const GIVEN_AT_ISSUE = { id: null, counter: null, number: null, place: null };

/** All that a preview promises of an invoice. */
export function previewOf(invoice: Invoice): object {
  return { ...invoice, ...GIVEN_AT_ISSUE };
}

/** The purchase order is typed after the preview is shown. */
export function previewOfReplacement(invoice: Invoice): object {
  const lines = invoice.lines.map((line) => ({ ...line, purchaseOrder: null }));
  return previewOf({ ...invoice, lines });
}
