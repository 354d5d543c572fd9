import { LRUCache } from 'lru-cache';
import { plain, quoted, type ColumnMatcher } from './column-matcher';
import type { Columns, Format, Line, RawCell, RawRow, TableField } from './table-types';
import type { TextFile } from './text-file';

const MAX_KNOWN_KEYS = 1_000;
const NOT_AN_OBJECT =
  'is not a JSON object; it may be cut off, or hold what JSON forbids: NaN, Infinity, a comment or a last comma';
const NOT_A_CELL = { fault: 'must be a string or a number' };

interface KeyMeaning<Name extends string> {
  /** The key's place among the cells, or -1. */
  readonly position: number;
  readonly fields: readonly TableField<Name>[];
  /** The field that a key which feeds none was probably meant for. */
  readonly suspect: Name | undefined;
}

/** One JSON object on each line. Its keys are the columns, and may differ from row to row. */
export class JsonLinesFormat<Name extends string> implements Format<Name> {
  readonly header = null;
  readonly columns: Columns<Name>;
  readonly firstRows: readonly RawRow[];
  private readonly keys: readonly string[];
  private readonly meanings = new LRUCache<string, KeyMeaning<Name>>({ max: MAX_KNOWN_KEYS });

  constructor(
    private readonly file: TextFile,
    private readonly matcher: ColumnMatcher<Name>,
  ) {
    const seen = keysOf(file.firstLines);
    const columns = matcher.match(seen, 'The first rows have the keys', true);
    const used = seen.filter((key) => matcher.fieldsOf(key).length > 0);
    // A later row may bring a field that none of the first has.
    const all = matcher.withAllFields([...used, ...columns.ignored.slice(0, MAX_KNOWN_KEYS)]);
    this.keys = all.map(plain);
    this.columns = { ...columns, sources: matcher.sourcesAmong(all) };
    this.firstRows = this.read(file.firstLines);
  }

  static fits(firstLines: readonly Line[]): boolean {
    // A few lines may precede the first object, but a CSV cell might hold one further down.
    const lines = firstLines.filter(({ text }) => text.trim() !== '').slice(0, 3);
    return lines.some(({ text }) => parseObject(text) !== null);
  }

  async *laterRows(): AsyncGenerator<readonly RawRow[], void> {
    for await (const lines of this.file.laterLines()) yield this.read(lines);
  }

  private read(lines: readonly Line[]): RawRow[] {
    return lines.filter(({ text }) => text.trim() !== '').map((line) => this.toRow(line));
  }

  private toRow({ number: line, text }: Line): RawRow {
    const object = parseObject(text);
    if (!object) return { line, problem: NOT_AN_OBJECT };

    const cells = new Array<RawCell>(this.keys.length).fill('');
    let suspects: [key: string, field: Name][] | undefined;
    for (const key in object) {
      const { position, fields, suspect } = this.meaningOf(key);
      const cell = toCell(object[key], fields);
      if (cell === '') continue;
      if (suspect) (suspects ??= []).push([key, suspect]);
      if (position < 0) continue;
      if (fields[0] && cells[position] !== '')
        return { line, problem: `has two keys for ${fields[0].name}` };
      cells[position] = cell;
    }
    const [key, field] = suspects?.find(([, name]) => this.lacks(cells, name)) ?? [];
    if (key === undefined || field === undefined) return { line, cells };
    return {
      line,
      problem: `has no ${field}, and ${quoted(key)} would be ignored: rename the key, or name it with --map ${field}=KEY`,
    };
  }

  private lacks(cells: readonly RawCell[], name: Name): boolean {
    const source = this.columns.sources.find(({ field }) => field.name === name);
    return source?.positions.every((position) => cells[position] === '') ?? true;
  }

  private meaningOf(key: string): KeyMeaning<Name> {
    let meaning = this.meanings.get(key);
    if (!meaning) {
      const fields = this.matcher.fieldsOf(key);
      const suspect = fields.length ? undefined : this.matcher.suspectOf(key, this.columns.used);
      meaning = { position: this.keys.indexOf(plain(key)), fields, suspect };
      this.meanings.set(key, meaning);
    }
    return meaning;
  }
}

export function keysOf(lines: readonly Line[]): string[] {
  return [...new Set(lines.flatMap(({ text }) => Object.keys(parseObject(text) ?? {})))];
}

function toCell(value: unknown, fields: readonly TableField[]): RawCell {
  if (typeof value === 'string') return value.trim();
  if (typeof value === 'number') return value;
  if (value === null) return '';
  const isFlag = typeof value === 'boolean' && fields.every((field) => field.isFlag);
  return isFlag ? String(value) : NOT_A_CELL;
}

export function parseObject(text: string): Record<string, unknown> | null {
  const trimmed = text.trim();
  if (!trimmed.startsWith('{')) return null;
  try {
    return JSON.parse(trimmed) as Record<string, unknown>;
  } catch {
    return null;
  }
}
