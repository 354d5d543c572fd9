import { LRUCache } from 'lru-cache';
import { quoted, type ColumnMatcher } from './column-matcher';
import type { Cells, Columns, Format, Line, TableRow } from './table-types';

const MAX_KNOWN_KEYS = 1_000;
const NOT_AN_OBJECT =
  'is not a JSON object; it may be cut off, or hold what JSON forbids: NaN, Infinity, a comment or a last comma';

interface KeyMeaning<Name> {
  readonly fields: readonly Name[];
  /** The field that a key which feeds none was probably meant for. */
  readonly suspect: Name | undefined;
}

/** One JSON object on each line. Its keys are the columns, and may differ from row to row. */
export class JsonLinesFormat<Name extends string> implements Format<Name> {
  readonly header = null;
  readonly columns: Columns;
  private readonly meanings = new LRUCache<string, KeyMeaning<Name>>({ max: MAX_KNOWN_KEYS });

  constructor(
    firstLines: readonly Line[],
    private readonly matcher: ColumnMatcher<Name>,
  ) {
    const keys = new Set(firstLines.flatMap(({ text }) => Object.keys(parseObject(text) ?? {})));
    this.columns = matcher.match([...keys], 'The first rows have the keys', true);
  }

  static fits(firstLines: readonly Line[]): boolean {
    // A few lines may precede the first object, but a CSV cell might hold one further down.
    const lines = firstLines.filter(({ text }) => text.trim() !== '').slice(0, 3);
    return lines.some(({ text }) => parseObject(text) !== null);
  }

  read(lines: readonly Line[]): TableRow<Name>[] {
    return lines.filter(({ text }) => text.trim() !== '').map((line) => this.toRow(line));
  }

  finish(): TableRow<Name>[] {
    return [];
  }

  private toRow({ number: line, text }: Line): TableRow<Name> {
    const object = parseObject(text);
    if (!object) return { line, problem: NOT_AN_OBJECT };

    const cells: Cells<Name> = {};
    let suspects: [key: string, field: Name][] | undefined;
    for (const key in object) {
      const raw = object[key];
      const value = typeof raw === 'string' ? raw.trim() : raw;
      if (value === null || value === '') continue;
      const { fields, suspect } = this.meaningOf(key);
      if (suspect) (suspects ??= []).push([key, suspect]);
      for (const field of fields) {
        const cell =
          typeof value === 'boolean' && this.matcher.isFlag(field) ? String(value) : value;
        if (typeof cell !== 'string' && typeof cell !== 'number') {
          return { line, problem: `${field} must be a string or a number` };
        }
        if (field in cells) return { line, problem: `has two keys for ${field}` };
        cells[field] = cell;
      }
    }
    const [key, field] = suspects?.find(([, name]) => !(name in cells)) ?? [];
    if (key === undefined || field === undefined) return { line, cells };
    return {
      line,
      problem: `has no ${field}, and ${quoted(key)} would be ignored: rename the key, or name it with --map ${field}=KEY`,
    };
  }

  private meaningOf(key: string): KeyMeaning<Name> {
    let meaning = this.meanings.get(key);
    if (!meaning) {
      const fields = this.matcher.fieldsOf(key);
      const suspect = fields.length ? undefined : this.matcher.suspectOf(key, this.columns.used);
      this.meanings.set(key, (meaning = { fields, suspect }));
    }
    return meaning;
  }
}

function parseObject(text: string): Record<string, unknown> | null {
  const trimmed = text.trim();
  if (!trimmed.startsWith('{')) return null;
  try {
    return JSON.parse(trimmed) as Record<string, unknown>;
  } catch {
    return null;
  }
}
