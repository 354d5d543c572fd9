import { InvalidError } from '@adtill/kernel';
import type { Cell, RawCell } from './table-types';

const NOT_IDS: readonly (readonly [RegExp, string])[] = [
  [
    /^\d(?:[.,]\d+)?e\+\d+$/i,
    'is a long number that a spreadsheet has rounded; export the file again with this column as text',
  ],
  [
    /^(?:#(?:N\/A|NAME\?|(?:REF|VALUE|NUM|NULL|DIV\/0)!)|#{3,}|null|nan|n\/a|undefined|\\N)$/i,
    'stands for a missing value',
  ],
];

const PLACEHOLDER = /^(?:[-‐–—−]{1,3}|\[\]|n\/a|\(not set\))$/i;

const TRUE = wordsOf(
  'true t yes y 1 on active enabled ja wahr oui vrai sí si sim verdadero vero waar',
);
const FALSE = wordsOf(
  'false f no n 0 off inactive disabled paused nein falsch non faux não falso nee onwaar',
);

/** What a report writes where it has nothing to say, such as `--`. */
export function isPlaceholder(cell: RawCell | undefined): boolean {
  return typeof cell === 'string' && cell.length <= 9 && PLACEHOLDER.test(cell);
}

export function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

export function readText(cell: Cell): string {
  if (typeof cell === 'number' && !Number.isSafeInteger(cell)) {
    throw new InvalidError('is not exact as a JSON number; write it as a string');
  }
  return String(cell);
}

/** Another system's id. What a spreadsheet or an export has put in its place is refused. */
export function readIdentifier(cell: Cell): string {
  const text = readText(cell);
  for (const [pattern, cause] of NOT_IDS) if (pattern.test(text)) throw new InvalidError(cause);
  return text;
}

/** Text for people to read. Two spellings that look the same, as after a copy from a web page, become one. */
export function readWords(cell: Cell): string {
  return readText(cell)
    .normalize('NFC')
    .replace(/[\u00a0\u202f]/g, ' ');
}

/** One word of a fixed list, in any letter case. */
export function readKeyword(cell: Cell): string {
  return String(cell).normalize('NFKC').toLowerCase();
}

export function readFlag(cell: Cell): boolean {
  const word = readKeyword(cell);
  if (TRUE.has(word)) return true;
  if (FALSE.has(word)) return false;
  throw new InvalidError('must be true or false; --value translates other words');
}

function wordsOf(list: string): Set<string> {
  return new Set(list.split(' '));
}
