import { NumberReader, readKeyword, type Cell, type FileOptions } from '@adtill/importing';
import { InvalidError, minorDigits, parseAmount, type Money } from '@adtill/kernel';

export type Direction = 1n | -1n;

const IN = /^(?:c|cr|crdt|credit|crédit|credito|h|haben|bij|in|gutschrift|eingang|deposit|\+)\.?$/;
const OUT = /^(?:d|dr|db|dbit|debit|débit|debet|s|soll|af|out|belastung|ausgang|withdrawal|-)\.?$/;

const MAX_CHARACTERS = 64;
const MINUS = /[\u2212\u2012-\u2014]/g;
/** What stands before the number, the number, and what stands after it. */
const PARTS = /^(\D*?)([.,]?\d(?:.*\d)?)(?:[.,]-+)?(\D*)$/;
const WHOLE_THOUSANDS = /^[1-9]\d{0,2}(?:[.,]\d{3})+$/;

/** An amount as written. Its currency, which another cell gives, settles the rest. */
export interface WrittenAmount {
  readonly digits: Cell;
  /** Null where it has no sign. */
  readonly direction: Direction | null;
  /** Currency codes or signs, in lower case. */
  readonly units: readonly string[];
}

export function readDirection(cell: Cell): Direction {
  const direction = directionOf(readKeyword(cell));
  if (direction === null) throw new InvalidError('must be credit or debit, or C or D');
  return direction;
}

/** Whether a column's cells all say credit or debit, and some say debit. A dash alone marks an empty cell. */
export function showsDebits(cells: readonly Cell[]): boolean {
  const words = cells.map(readKeyword);
  const directions = words.map(directionOf);
  return !directions.includes(null) && directions.includes(-1n) && words.some((w) => w !== '-');
}

function directionOf(word: string): Direction | null {
  if (IN.test(word)) return 1n;
  return OUT.test(word) ? -1n : null;
}

/** Takes -12.50, 12.50-, (12.50), 12,50 S and 12.50 DR for money that left. */
export function splitAmount(cell: Cell): WrittenAmount {
  if (typeof cell === 'number')
    return { digits: Math.abs(cell), direction: cell < 0 ? -1n : null, units: [] };
  const text = cell.length <= MAX_CHARACTERS ? readKeyword(cell).replace(MINUS, '-') : '';
  // A spreadsheet puts an apostrophe before what must not be taken for a formula.
  const signed = text.replace(/^'/, '').replace(/^\((.*)\)$/, '-$1');
  const [, before = '', digits, after = ''] = PARTS.exec(signed) ?? [];
  const words = `${before} ${after}`.match(/[+-]|[^\s+-]+/g) ?? [];
  const directions = new Set(words.map(directionOf).filter((direction) => direction !== null));
  if (digits === undefined || directions.size > 1)
    throw new InvalidError('must be an amount, such as 12.50 or -12.50');
  const [direction = null] = directions;
  return { digits, direction, units: words.filter((word) => directionOf(word) === null) };
}

/** Reads a statement's amounts. One 12,50 settles for the whole file that 1.500 is thousands. */
export class AmountReader {
  private readonly numbers: NumberReader;

  constructor(amounts: readonly WrittenAmount[], { decimalMark }: FileOptions) {
    const ends = new Set(
      amounts.map(({ digits }) =>
        typeof digits === 'string' ? /([.,])\d\d?$/.exec(digits)?.[1] : undefined,
      ),
    );
    const evident = ends.has(',') === ends.has('.') ? undefined : ends.has(',') ? 'comma' : 'point';
    this.numbers = new NumberReader(decimalMark ?? evident, false);
  }

  /** Without its sign. */
  size({ digits, units }: WrittenAmount, currency: string): Money {
    if (!units.every((unit) => standsFor(unit, currency)))
      throw new InvalidError(`must be an amount in ${currency}, such as 12.50 or -12.50`);
    const isWhole = minorDigits(currency) === 0 && WHOLE_THOUSANDS.test(String(digits));
    const number = isWhole ? String(digits).replace(/\D/g, '') : this.numbers.largeAmount(digits);
    return parseAmount(number, currency);
  }
}

const signsByCurrency = new Map<string, string[]>();

function standsFor(unit: string, currency: string): boolean {
  let signs = signsByCurrency.get(currency);
  if (!signs) {
    signs = (['code', 'symbol', 'narrowSymbol'] as const).flatMap((currencyDisplay) =>
      new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay })
        .formatToParts(1)
        .filter(({ type }) => type === 'currency')
        .map(({ value }) => readKeyword(value)),
    );
    signsByCurrency.set(currency, signs);
  }
  return signs.includes(unit.replace(/\.$/, ''));
}
