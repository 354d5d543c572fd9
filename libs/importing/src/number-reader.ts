import { InvalidError } from '@adtill/kernel';
import { splitCurrency } from './currency-reader';
import type { TableFile } from './table-file';
import type { Cell } from './table-types';

export const DECIMAL_MARKS = ['point', 'comma'] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

const MAX_CHARACTERS = 64;
const MAX_EXACT_DIGITS = 15;
const DIGITS = /^\d+$/;
const THOUSANDS = /^[1-9]\d{0,2}([.,])(\d{3})$/;
/** Nobody types this many digits. They are left by a division, or by a sum of floats. */
const MIN_COMPUTED_DIGITS = 13;
const PRICE_DECIMALS = 6;
const SPELLINGS: Record<DecimalMark, RegExp> = {
  point: spelling('\\.', ','),
  comma: spelling(',', '.'),
};

/** Thousands come in threes, or in twos before the last three as in India. */
function spelling(mark: string, separator: string): RegExp {
  const between = `[${separator} '’]`;
  const grouped = `[1-9]\\d{0,2}(?:${between}\\d{3})+|[1-9]\\d?(?:${between}\\d\\d)+${between}\\d{3}`;
  return new RegExp(
    `^\\+?(?=${mark}?\\d)(\\d*|${grouped})(?:${mark}(\\d+))?(?:e([+-]?\\d\\d?))?$`,
    'i',
  );
}

/**
 * Reads one file's numbers into plain decimals, such as "1234.5", without floating point.
 * A number that has two readings is refused, unless the mark is given.
 */
export class NumberReader {
  private readonly seen = new Set<DecimalMark>();

  constructor(
    private readonly mark: DecimalMark | undefined,
    /** Spreadsheets write semicolons where the comma is the decimal mark. */
    private readonly hasSemicolons: boolean,
  ) {}

  /** A reader that has seen how the file's first rows write the given amounts and count. */
  static of<Name extends string>(
    table: TableFile<Name>,
    fields: readonly Name[],
    options: { readonly decimalMark?: DecimalMark },
    count?: Name,
  ): NumberReader {
    const reader = new NumberReader(options.decimalMark, table.format.header?.delimiter === ';');
    for (const row of table.firstRows) {
      if (row.problem !== undefined) continue;
      for (const field of fields) reader.observe(row.cells[field]);
      if (count) reader.observeCount(row.cells[count]);
    }
    return reader;
  }

  /** Notes the mark of a number that has one reading only, such as 0.5 or 0,5. */
  observe(cell: Cell | undefined): void {
    if (typeof cell === 'string') this.readings(splitCurrency(cell).number);
  }

  decimal(cell: Cell, scale?: string): string {
    const number = this.read(cell, this.evidentMark());
    return roundComputed(scale ? multiplyDecimals(number, scale) : number);
  }

  /** For a sum such as a budget, where 1.500 is likelier to mean thousands than three decimals. */
  largeAmount(cell: Cell): string {
    return this.asThousands(cell, false) ?? roundComputed(this.read(cell, null));
  }

  wholeNumber(cell: Cell): number {
    const text = this.asThousands(cell, true) ?? roundComputed(this.read(cell, null));
    if (!DIGITS.test(text)) throw new InvalidError('must be a whole number');
    return Number(text);
  }

  /** A count of 1,200 cannot be 1.2, so it shows that the comma is not the decimal mark. */
  private observeCount(cell: Cell | undefined): void {
    this.observe(cell);
    const [, separator, digits] = THOUSANDS.exec(String(cell)) ?? [];
    if (typeof cell === 'string' && separator && digits !== '000')
      this.seen.add(separator === ',' ? 'point' : 'comma');
  }

  /** The digits of 1,200 or 1.000, where the file or the kind of number rules out decimals. */
  private asThousands(cell: Cell, isCount: boolean): string | null {
    const match = typeof cell === 'string' && !this.mark && THOUSANDS.exec(cell);
    if (!match) return null;
    const [text, separator = '', digits] = match;
    const [asMark, other]: [DecimalMark, DecimalMark] =
      separator === ',' ? ['comma', 'point'] : ['point', 'comma'];
    const isSettled =
      this.seen.has(other) || (isCount && (digits !== '000' || this.evidentMark() === other));
    return isSettled && !this.seen.has(asMark) ? text.replace(separator, '') : null;
  }

  /** The mark that the file itself vouches for. */
  private evidentMark(): DecimalMark | null {
    const [point, comma] = [this.seen.has('point'), this.seen.has('comma')];
    // Machines write 1.234 all the time, so it stands unless the file gives a reason for doubt.
    if (!this.hasSemicolons && !comma) return 'point';
    if (point === comma) return null;
    return point ? 'point' : 'comma';
  }

  /** `trusted` may be read as a decimal mark unasked, but nothing as a thousands separator. */
  private read(cell: Cell, trusted: DecimalMark | null): string {
    if (typeof cell === 'number') return fromJsonNumber(cell);
    if (DIGITS.test(cell)) return cell;
    const { point, comma } = this.readings(cell);
    const only = this.mark ? { point, comma }[this.mark] : (point ?? comma);
    if (only === null) {
      throw new InvalidError(
        this.mark && (point ?? comma)
          ? `does not fit --decimal-mark ${this.mark}`
          : 'must be a number of zero or more, without a unit, such as 12.50',
      );
    }
    if (this.mark || point === null || comma === null || point === comma) return only;
    if (trusted === 'point' && cell.includes('.')) return point;
    if (trusted === 'comma' && cell.includes(',')) return comma;
    throw new InvalidError(
      `is ambiguous: it is ${point} with --decimal-mark point, and ${comma} with --decimal-mark comma`,
    );
  }

  private readings(cell: string): Record<DecimalMark, string | null> {
    // This also turns no-break spaces and full-width digits into plain ones.
    const text = /[²³¹⁰-₉]/.test(cell) ? cell : cell.normalize('NFKC');
    const [point, comma] = [readAs(text, 'point'), readAs(text, 'comma')];
    if (point !== null && comma === null) this.seen.add('point');
    if (comma !== null && point === null) this.seen.add('comma');
    return { point, comma };
  }
}

function readAs(text: string, mark: DecimalMark): string | null {
  const match = text.length <= MAX_CHARACTERS ? SPELLINGS[mark].exec(text) : null;
  if (!match) return null;
  const [, whole = '', fraction = '', exponent = '0'] = match;
  // No program groups thousands before an exponent.
  if (match[3] !== undefined && /\D/.test(whole)) return null;
  return withPoint(whole.replace(/\D/g, '') + fraction, fraction.length - Number(exponent));
}

function fromJsonNumber(value: number): string {
  const text = readAs(String(value), 'point');
  if (text === null) throw new InvalidError('must be a number of zero or more');
  if (text.replace('.', '').replace(/^0+/, '').length > MAX_EXACT_DIGITS) {
    throw new InvalidError('is not exact as a JSON number; write it as a string');
  }
  return text;
}

/** The shortest spelling of `digits` ÷ 10^`decimals`. */
function withPoint(digits: string, decimals: number): string {
  const padded = decimals < 0 ? digits + '0'.repeat(-decimals) : digits.padStart(decimals + 1, '0');
  const point = padded.length - Math.max(decimals, 0);
  const whole = padded.slice(0, point).replace(/^0+(?=\d)/, '');
  const fraction = padded.slice(point).replace(/0+$/, '');
  return fraction ? `${whole}.${fraction}` : whole;
}

function roundComputed(number: string): string {
  if (number.length <= MIN_COMPUTED_DIGITS) return number;
  const [whole = '', fraction = ''] = number.split('.');
  const digits = (whole + fraction).replace(/^0+/, '');
  if (fraction.length <= PRICE_DECIMALS || digits.length < MIN_COMPUTED_DIGITS) return number;
  const rounded = (BigInt(whole + fraction.slice(0, PRICE_DECIMALS + 1)) + 5n) / 10n;
  return withPoint(rounded.toString(), PRICE_DECIMALS);
}

/** The exact product of two plain decimals. */
export function multiplyDecimals(a: string, b: string): string {
  const decimalsOf = (text: string): number => text.split('.')[1]?.length ?? 0;
  const product = BigInt(a.replace('.', '')) * BigInt(b.replace('.', ''));
  return withPoint(product.toString(), decimalsOf(a) + decimalsOf(b));
}
