import { hash } from 'node:crypto';
import { InvalidError } from '@adtill/kernel';
import { LRUCache } from 'lru-cache';
import { ENCODING_ADVICE, quoted, UNDECODED } from './column-matcher';
import type {
  Cell,
  Cells,
  FaultyCell,
  FieldSource,
  RawCell,
  RowProblem,
  TableField,
  TableOptions,
  TableRow,
} from './table-types';
import { isPlaceholder, readIdentifier, readKeyword } from './text-reader';
import { usualSpelling } from './time-format';

const MAX_ID_CHARACTERS = 128;
const MAX_REMEMBERED_IDS = 250_000;

/** Words are translated in any letter case, but two ids may differ by nothing else. */
export function translationKey({ joins }: TableField, word: Cell): string {
  return joins === 'id' ? String(word) : readKeyword(word);
}

/** Takes each field's cell from a row's columns: joined, translated, and without placeholders. */
export class FieldCells<Name extends string> {
  /** The field that is made of several columns, and must differ from row to row. */
  readonly unique: FieldSource<Name> | undefined;
  /** The first row that gave the id of another. */
  firstClash: RowProblem | undefined;
  /** For each id that was made of several columns, its first line and a digest of that row. */
  private firstRows: LRUCache<string, string> | undefined;

  constructor(
    private readonly sources: readonly FieldSource<Name>[],
    private readonly translations: TableOptions['value'],
  ) {
    this.unique = sources.find(({ field, positions }) => field.isUnique && positions.length > 1);
  }

  read(line: number, raw: readonly RawCell[]): TableRow<Name> {
    const cells: Cells<Name> = {};
    for (const { field, positions } of this.sources) {
      const cell = positions.length > 1 ? join(field, positions, raw) : raw[positions[0] ?? 0];
      if (typeof cell === 'object') return { line, problem: `${field.name} ${cell.fault}` };
      // An id with a lost character is another id, so such a row must never pass.
      if (typeof cell === 'string' && cell.includes(UNDECODED))
        return { line, problem: `${field.name} ${undecoded(cell).fault}` };
      const words = this.translations?.get(field.name);
      const value = words?.get(translationKey(field, cell ?? '')) ?? cell ?? '';
      if (value !== '' && (field.readsPlaceholders || !isPlaceholder(value)))
        cells[field.name] = value;
    }
    const problem = this.unique && this.whyNotUnique(line, this.unique.field.name, cells, raw);
    if (!problem) return { line, cells };
    this.firstClash ??= { line, problem };
    return {
      line,
      problem: `${problem}. Rows that are already billed would be billed again under other ids`,
    };
  }

  /** Two ad groups with the same clicks on one day would otherwise pass as one row sent twice. */
  private whyNotUnique(
    line: number,
    name: Name,
    cells: Cells<Name>,
    raw: readonly RawCell[],
  ): string | null {
    if (cells[name] === undefined) return null;
    const id = String(cells[name]);
    const digest = hash('sha1', JSON.stringify(raw), 'base64');
    this.firstRows ??= new LRUCache({ max: MAX_REMEMBERED_IDS });
    const [firstLine, firstDigest] = this.firstRows.get(id)?.split(' ') ?? [];
    if (firstLine === undefined) this.firstRows.set(id, [line, digest].join(' '));
    if (firstLine === undefined || firstDigest === digest) return null;
    return `gives the ${name} ${quoted(id)}, as the different row on line ${firstLine} does`;
  }
}

function join(field: TableField, positions: readonly number[], raw: readonly RawCell[]): RawCell {
  const parts: string[] = [];
  for (const position of positions) {
    const cell = raw[position] ?? '';
    const part = typeof cell === 'object' ? cell : readPart(field, cell);
    if (typeof part === 'object') return part;
    parts.push(part);
  }
  if (parts.every((part) => part === '')) return '';
  return field.joins === 'id' ? joinId(parts) : parts.filter(Boolean).join(' ');
}

function readPart({ joins }: TableField, cell: Cell): string | FaultyCell {
  if (isPlaceholder(cell)) return '';
  if (String(cell).includes(UNDECODED)) return undecoded(cell);
  try {
    if (joins !== 'id') return String(cell);
    // A report's CSV has "Dec 1, 2026" where its workbook has a date, and both must give one id.
    const part = readIdentifier(cell);
    return usualSpelling(part) ?? part;
  } catch (error) {
    if (!(error instanceof InvalidError)) throw error;
    return { fault: `has the part ${quoted(cell)}, which ${error.message}` };
  }
}

/**
 * Different parts never give one id. Stored ids depend on every detail here: after a change, a
 * file that was imported before would be billed again.
 */
function joinId(parts: readonly string[]): string {
  const id = parts.map((part) => part.replace(/[\\|]|\p{Cc}/gu, escape)).join('|');
  if (id.length <= MAX_ID_CHARACTERS) return id;
  const digest = `\\#${hash('sha256', id, 'base64url')}`;
  return id.slice(0, MAX_ID_CHARACTERS - digest.length).toWellFormed() + digest;
}

function escape(character: string): string {
  if (character === '\\' || character === '|') return `\\${character}`;
  return `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`;
}

function undecoded(cell: Cell): FaultyCell {
  return { fault: `${quoted(cell)} has a character that cannot be read: ${ENCODING_ADVICE}` };
}
