import type { Money } from '@adtill/kernel';
import type { KnownInvoice, Payee } from './payee';

const REFERENCE_DIGITS = 14;
/** A payment reference may be typed in pairs of digits. */
const MAX_GROUPS = 7;
const MAX_DIGITS = 30;

const GAP = '[^\\p{L}\\p{N}]';
/** The words for "invoice" and "number" that announce one, in the languages of Europe's banks. */
const ANNOUNCES =
  /(?:^|\P{L})(?:INV|INVOICES?|BILL|RECHNUNGS?|RE|RG|RNR|FACT(?:URE|UUR|URA)?|FATTURA|FAKTURA|LASKU)(?:\P{L}{0,2}(?:NO|NR|N|NUM|NUMBER|NUMMER))?[^\p{L}\p{N}]{0,3}$/u;
const CREDIT_NOTE = /(?:^|\P{L})CN[^\p{L}\p{N}]?$/u;

/** Whom a text names. */
export interface Mentions {
  readonly clear: readonly Payee[];
  /** What it might name. They are suggested, and never booked unasked. */
  readonly possible: readonly Payee[];
}

interface Reading {
  readonly payee: Payee;
  readonly start: number;
  readonly end: number;
  /** A reading that is not plain counts only if the amount is the invoice's. */
  readonly isPlain: boolean;
  /** It joins digits that the text has apart, as where a bank has broken the line. */
  readonly joinsDigits: boolean;
}

/** The words to look up for a text: each run of neighbouring digits, and each that may be a payment reference. */
export function wordsOf(text: string): string[] {
  const groups = spelled(text).match(/\d+/g) ?? [];
  const words = new Set<string>();
  for (let first = 0; first < groups.length; first++) {
    let digits = '';
    for (const group of groups.slice(first, first + MAX_GROUPS)) {
      digits += group;
      if (digits.length > MAX_DIGITS) break;
      words.add(digits);
      if (digits.length === REFERENCE_DIGITS) words.add(`RF${digits}`);
    }
  }
  return [...words];
}

/**
 * Decides which of the payees that were found for a text's words it really names. `amounts` are
 * what arrived, and what was sent before charges.
 */
export function findMentions(
  text: string,
  found: readonly Payee[],
  amounts: readonly Money[],
): Mentions {
  const written = spelled(text);
  const numbers = new Set(wordsOf(text).map(withoutZeros));
  const all = found.flatMap((payee) =>
    payee.invoice && mayBeAmong(payee.invoice, numbers) ? read(written, payee, payee.invoice) : [],
  );
  // INV-2026 is not named where INV-2026-0012 stands.
  const readings = all.filter(
    (reading) => !all.some((other) => !other.joinsDigits && encloses(other, reading)),
  );
  const fits = ({ payee: { invoice } }: Reading): boolean =>
    amounts.some((amount) => amount === invoice?.due || amount === invoice?.total);
  const isClear = (reading: Reading): boolean => {
    if (reading.joinsDigits)
      return fits(reading) && !readings.some((other) => other.isPlain && encloses(reading, other));
    // "INV-1 2" is INV-1, unless the line was broken within INV-12.
    const longer = readings.filter((other) => encloses(other, reading));
    if (longer.some(fits)) return false;
    const isDisputed = longer.some(
      ({ payee }) => payee.advertiserId !== reading.payee.advertiserId,
    );
    return fits(reading) || (reading.isPlain && !isDisputed);
  };
  const clear = new Set(readings.filter(isClear).map(({ payee }) => payee));
  const possible = new Set(readings.map(({ payee }) => payee).filter((payee) => !clear.has(payee)));
  return { clear: [...clear, ...found.filter(({ invoice }) => !invoice)], possible: [...possible] };
}

function spelled(text: string): string {
  return text.normalize('NFKC').toUpperCase();
}

/** Spares most invoices the patterns below, which are slow to compile. */
function mayBeAmong({ number }: KnownInvoice, numbers: ReadonlySet<string>): boolean {
  const groups = spelled(number).match(/\d+/g) ?? [];
  return [groups.join(''), groups.at(-1) ?? ''].some((digits) => numbers.has(withoutZeros(digits)));
}

function encloses(outer: Reading, inner: Reading): boolean {
  return (
    outer.start <= inner.start &&
    outer.end >= inner.end &&
    outer.end - outer.start > inner.end - inner.start
  );
}

/** Where the text has the invoice's number: whole, broken by a space, or without its letters. */
function read(text: string, payee: Payee, invoice: KnownInvoice): Reading[] {
  const parts = spelled(invoice.number).match(/\d+|\p{L}+/gu) ?? [];
  const digitParts = parts.filter(isDigits);
  const hasLetters = digitParts.length < parts.length;
  const search = (pattern: string): Place[] =>
    Array.from(text.matchAll(new RegExp(`(?<!\\d(?=\\d))${pattern}(?!\\d)`, 'gu')), (match) =>
      placeOf(text, match),
    ).filter(({ before }) => !CREDIT_NOTE.test(before));
  const reading = ({ start, end }: Place, isPlain: boolean, joinsDigits = false): Reading => ({
    payee,
    start,
    end,
    isPlain,
    joinsDigits,
  });

  const whole = search(wholePattern(parts)).filter((place) => hasLetters || !place.isInNumber);
  if (whole.length > 0) {
    return whole.map((place) => {
      const stands = hasLetters || place.isAnnounced;
      return reading(place, stands && place.isApart && hasUsualZeros(place.text, digitParts));
    });
  }
  const broken = search(
    parts.map((part) => Array.from(part).join(' ?')).join(`${GAP}{0,3}`),
  ).filter((place) => place.isApart && (hasLetters || place.isAnnounced));
  if (broken.length > 0) return broken.map((place) => reading(place, false, true));
  return search(digitParts.join(`${GAP}{0,3}`))
    .filter((place) => place.isApart && (place.isAnnounced || digitParts.length > 1))
    .map((place) => reading(place, false));
}

/** Any punctuation between the parts, and any zeros before digits. Nothing comes between digits of one part. */
function wholePattern(parts: readonly string[]): string {
  return parts
    .map((part, place) => {
      const previous = parts[place - 1];
      if (!isDigits(part)) return previous === undefined ? part : `${GAP}{0,3}${part}`;
      const padded = `0*${withoutZeros(part)}`;
      if (previous === undefined) return padded;
      return isDigits(previous) ? `(?:${GAP}{1,3}${padded}|${part})` : `${GAP}{0,3}${padded}`;
    })
    .join('');
}

/** People leave out all the zeros of 0012. With some other count of them, the number may be cut off. */
function hasUsualZeros(written: string, digitParts: readonly string[]): boolean {
  const digits = written.replace(/\D/g, '');
  return digits === digitParts.join('') || digits === digitParts.map(withoutZeros).join('');
}

interface Place {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly before: string;
  /** It is a piece of a date, an amount or another number. */
  readonly isInNumber: boolean;
  /** Nothing is attached to it. */
  readonly isApart: boolean;
  /** It follows a word for "invoice", or is all of the text. */
  readonly isAnnounced: boolean;
}

function placeOf(text: string, match: RegExpExecArray): Place {
  const [start, end] = [match.index, match.index + match[0].length];
  const [before, after] = [text.slice(Math.max(start - 30, 0), start), text.slice(end, end + 2)];
  const isInNumber = /^[-/.,:]\d/.test(after) || (isDigits(match[0]) && /\d[-/.,:]$/.test(before));
  const isAnnounced = ANNOUNCES.test(before) || match[0] === text;
  const isAttached =
    /^\p{sc=Latin}/u.test(after) || (/\p{sc=Latin}$/u.test(before) && !isAnnounced);
  const isApart = !isInNumber && !isAttached;
  return { text: match[0], start, end, before, isInNumber, isApart, isAnnounced };
}

function isDigits(part: string): boolean {
  return /^\d/.test(part);
}

function withoutZeros(digits: string): string {
  return digits.replace(/^0+(?=\d)/, '');
}
