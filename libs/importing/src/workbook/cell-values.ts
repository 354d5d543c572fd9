import { DAY_MS, isCurrencySign } from '@adtill/kernel';
import { getFormatInfo } from 'numfmt';
import type { RawCell } from '../table-types';

/** A spreadsheet shows and keeps this many. Any further digits are noise, as in 0.1 + 0.2. */
const SIGNIFICANT_DIGITS = 15;
const MAX_CELL_CHARACTERS = 32_767;
const MAX_PATTERN_CHARACTERS = 255;
const DAYS_TO_1970 = { from1900: 25_569, from1904: 24_107 };
const MAX_SERIAL = 2_957_003;

/** The formats that have a number only, from ECMA-376 18.8.30, with those of East Asia. */
const BUILT_IN: readonly (readonly [from: number, to: number, pattern: string])[] = [
  [9, 10, '0%'],
  [18, 21, 'h:mm'],
  [32, 33, 'h:mm'],
  [45, 47, 'h:mm'],
  [14, 22, 'yyyy-mm-dd'],
  [27, 36, 'yyyy-mm-dd'],
  [50, 58, 'yyyy-mm-dd'],
];

/** What a workbook says once for all its cells. */
export interface CellContext {
  readonly texts: readonly string[];
  readonly formats: readonly NumberFormat[];
  readonly countsFrom1904: boolean;
  /** The program that wrote it left its formulas for a spreadsheet to calculate. */
  readonly isUncalculated: boolean;
}

export interface StoredCell {
  readonly type: string;
  readonly style: number;
  /** Null if the cell has none. */
  value: string | null;
  isFormula: boolean;
}

/** A number is a date, a percentage or an amount of some currency only by its format. */
export class NumberFormat {
  readonly type: string;
  readonly currency: string | undefined;
  /** For a format such as 00000, which gives a postcode or an id its leading zeros. */
  readonly width: number;

  constructor(id: number, custom: string | undefined) {
    const builtIn = BUILT_IN.find(([from, to]) => id >= from && id <= to)?.[2];
    const pattern = (custom ?? builtIn ?? 'General').slice(0, MAX_PATTERN_CHARACTERS);
    this.type = getFormatInfo(pattern).type;
    this.width = /^0+$/.test(pattern) ? pattern.length : 0;
    this.currency = Array.from(
      pattern.matchAll(/\[\$([^\]-]*)[^\]]*\]|"([^"]*)"|_.|(\p{Sc})/gu),
      ([, bracketed, quoted, bare]) => (bracketed ?? quoted ?? bare ?? '').trim(),
    ).find(isCurrencySign);
  }
}

/** Joins the runs of a text, without the reading aids that Japanese has above it. */
export class TextCollector {
  private collected = '';
  private isInText = false;
  private isInPhonetics = false;

  open(tag: string): void {
    if (tag === 'rPh') this.isInPhonetics = true;
    this.isInText = tag === 't' && !this.isInPhonetics;
  }

  text(text: string): void {
    if (this.isInText) this.collected += text;
  }

  close(tag: string): void {
    if (tag === 'rPh') this.isInPhonetics = false;
    this.isInText = false;
  }

  take(): string {
    const text = cleanText(this.collected);
    this.collected = '';
    return text;
  }
}

/** The cell as a CSV file would best have it. */
export function readCell(
  { type, style, value, isFormula }: StoredCell,
  book: CellContext,
): RawCell {
  const isStale = book.isUncalculated && (value === '0' || value === '');
  if (isFormula && (value === null || isStale || (value === '' && type !== 'str')))
    return { fault: 'is a formula that was never calculated: open the workbook and save it again' };
  if (!value) return '';
  if (type === 'n') return readNumber(value.trim(), book.formats[style], book);
  if (type === 'b') return String(value === '1' || value === 'true');
  if (type === 'e')
    return { fault: `is the error ${value.replace(/[^\w#/!?]/g, '').slice(0, 20)}` };
  if (type === 'd') return showTime(value);
  const text = type === 's' ? book.texts[Number(value)] : type === 'str' ? cleanText(value) : value;
  if (text === undefined) return { fault: 'is a text that the workbook has lost' };
  return text.length <= MAX_CELL_CHARACTERS ? text : { fault: 'is longer than a cell can be' };
}

function readNumber(stored: string, format: NumberFormat | undefined, book: CellContext): RawCell {
  const exact = Number(stored);
  if (stored === '' || !Number.isFinite(exact)) return { fault: 'is a number that cannot be read' };
  if (format?.type.includes('date') || format?.type === 'time')
    return readSerial(exact, format.type === 'time', book);
  if (Math.abs(exact) >= 10 ** SIGNIFICANT_DIGITS) return readLongNumber(stored, exact);
  const number = Number.isInteger(exact) ? exact : significant(exact);
  if (format?.type === 'percent') return `${significant(exact * 100)}%`;
  // As text, three decimals could be taken for thousands.
  if (format?.currency) return `${String(number).replace(/\.\d{3}$/, '$&0')} ${format.currency}`;
  const isPadded = format && /^\d+$/.test(stored) && stored.length < format.width;
  return isPadded ? stored.padStart(format.width, '0') : number;
}

/** Its digits are whole only if no spreadsheet or float could have left them so. */
function readLongNumber(stored: string, float: number): RawCell {
  const digits = stored.replace(/0+$/, '');
  if (/^\d{16,100}$/.test(digits)) {
    const [ofFloat] = float
      .toExponential(digits.length - 1)
      .replace('.', '')
      .split('e');
    if (Number.isSafeInteger(float) || digits !== ofFloat) return stored;
  }
  return {
    fault: `is a number of more than ${SIGNIFICANT_DIGITS} digits, which a spreadsheet rounds; export the file again with this column as text`,
  };
}

/** A workbook has no time zones: this is what the clock on the wall showed. */
function readSerial(serial: number, isTimeOnly: boolean, book: CellContext): RawCell {
  if (serial < 0 || serial > MAX_SERIAL) return { fault: 'is formatted as a date, but is none' };
  const days = serial - DAYS_TO_1970[book.countsFrom1904 ? 'from1904' : 'from1900'];
  const iso = new Date(Math.round(days * DAY_MS)).toISOString().slice(0, -1);
  return serial < 1 && isTimeOnly ? iso.slice(11).replace(/\.000$/, '') : showTime(iso);
}

function showTime(iso: string): string {
  return iso
    .replace(/\.0+$/, '')
    .replace(/T00:00:00$/, '')
    .replace('T', ' ');
}

function significant(number: number): number {
  return Number(number.toPrecision(SIGNIFICANT_DIGITS));
}

/** A character that XML cannot hold is written as in `_x000D_`. */
function cleanText(text: string): string {
  const unescaped = text.replace(/_x([\da-f]{4})_/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
  return unescaped.replace(/\r\n?/g, '\n').trim();
}
