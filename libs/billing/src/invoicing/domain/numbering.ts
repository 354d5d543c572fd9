import { InvalidError, type Day } from '@adtill/kernel';
import type { Invoice, InvoiceKind, PlaceInSeries, Series } from './invoice';

export type Numbered = Pick<Invoice, 'kind' | 'counter' | 'number' | 'place'>;

/** The seller's settings for numbers. */
export interface NumberSettings {
  readonly invoicePrefix: string;
  /** If it is set, the prefix is not used. */
  readonly invoiceNumberFormat: string | null;
  readonly firstInvoiceNumber: number;
}

const SERIAL = /\{(0{1,10})\}/;
const YEAR = /\{(YYYY|YY)\}/;
const TEXT = /^[\p{L}\p{N}._/#-]{0,20}$/u;
const TEXT_RULE = 'up to 20 letters, digits and . _ / # -';

/** A prefix may not end in a digit, or nobody could tell where its serial number begins. */
export function parsePrefix(prefix: string): string {
  if (!TEXT.test(prefix) || /\d$/.test(prefix))
    throw new InvalidError(`must be ${TEXT_RULE}, and not end in a digit`);
  return prefix;
}

export function parseNumberFormat(format: string): string {
  // A token is replaced and not removed, so that the text around it cannot join into another.
  const text = format.replace(SERIAL, '0').replace(YEAR, '0');
  if (!SERIAL.test(format) || !TEXT.test(text)) {
    throw new InvalidError(
      `must be like INV-{YYYY}-{0000}: one serial number in zeros, perhaps {YYYY} or {YY}, and ${TEXT_RULE}`,
    );
  }
  return format;
}

/** The year is that of the document's own date, so each side of New Year has its own series. */
export function seriesOf(kind: InvoiceKind, seller: NumberSettings, issuedOn: Day): Series {
  const format = seller.invoiceNumberFormat ?? `${seller.invoicePrefix}{0}`;
  const year = issuedOn.slice(0, 4);
  const filled = format.replace(YEAR, (_, token: string) => year.slice(-token.length));
  return {
    year: filled === format ? null : Number(year),
    pattern: kind === 'invoice' ? filled : `CN-${filled}`,
  };
}

export function numberAt({ pattern, serial }: PlaceInSeries): string {
  return pattern.replace(SERIAL, (_, zeros: string) => String(serial).padStart(zeros.length, '0'));
}

/** What is left of a number however it is typed, since payers drop its letters, punctuation and zeros. */
export function toSearchKey(number: string): string {
  return number.replace(/[^1-9]/g, '');
}

/** The counters of the last document of a kind, and of the last in the series that comes next. */
export interface LastNumbers {
  readonly counter: number | null;
  readonly serial: number | null;
}

/** The very first invoice continues the seller's own numbers. Every later series starts at 1. */
export function followingNumbers(
  kind: InvoiceKind,
  { firstInvoiceNumber }: NumberSettings,
  last: LastNumbers,
): { counter: number; serial: number } {
  if (last.counter !== null) return { counter: last.counter + 1, serial: (last.serial ?? 0) + 1 };
  const first = kind === 'invoice' ? firstInvoiceNumber : 1;
  return { counter: first, serial: first };
}
