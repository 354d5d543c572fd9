import { distance } from 'fastest-levenshtein';
import {
  UnreadableFileError,
  type Columns,
  type TableField,
  type TableOptions,
} from './table-types';

/** What the decoder puts in place of bytes that are not valid in the encoding. */
export const UNDECODED = '\uFFFD';
export const ENCODING_ADVICE =
  "name the file's encoding, such as --encoding windows-1252 for CSV from Excel";

const MAX_LISTED_COLUMNS = 30;

/** "Campaign ID", "campaignId" and "campaign_id" are one name. */
function plain(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_.:*-]/g, '');
}

/** Decides which column feeds which field, and refuses where a default would hide a mistake. */
export class ColumnMatcher<Name extends string> {
  /** The fields that come from the file, each with the name that its column must have. */
  private readonly wanted: readonly { field: TableField<Name>; key: string }[];

  constructor(
    fields: readonly TableField<Name>[],
    private readonly options: TableOptions,
  ) {
    const mapped = new Set([...(options.map?.values() ?? [])].map(plain));
    this.wanted = fields
      .filter(({ name }) => !options.set?.has(name))
      // A field that an option names outranks a column that happens to fit its alternative.
      .filter(({ name, or }) => this.isMapped(name) || !(or && this.isChosen(or)))
      // After `--map price=value`, the column `value` no longer feeds the field of that name.
      .filter(
        ({ name, required }) =>
          required === true || this.isMapped(name) || !mapped.has(plain(name)),
      )
      .map((field) => ({ field, key: plain(options.map?.get(field.name) ?? field.name) }));
  }

  isFlag(name: Name): boolean {
    return this.wanted.some(({ field }) => field.name === name && field.isFlag);
  }

  fieldsOf(column: string): Name[] {
    const key = plain(column);
    return this.wanted.filter((entry) => entry.key === key).map(({ field }) => field.name);
  }

  countKnown(columns: readonly string[]): number {
    return columns.filter((column) => this.fieldsOf(column).length > 0).length;
  }

  hasRequired(columns: readonly string[]): boolean {
    const found = this.fieldsAmong(columns);
    return (
      found.size > 0 &&
      this.wanted.every(
        ({ field }) => !field.required || found.has(field.name) || isReplaced(field, found),
      )
    );
  }

  /** The field that an unknown column probably stands for, among those that have no column. */
  suspectOf(column: string, used: ReadonlyMap<string, string>): Name | undefined {
    const key = plain(column);
    return this.wanted.find(
      ({ field, key: wantedKey }) =>
        !isReplaced(field, used) &&
        (isMisspelling(key, wantedKey) || (!used.has(field.name) && field.resembles?.test(key))),
    )?.field.name;
  }

  /** `isSample`: these are the keys of the first rows, and later rows may have others. */
  match(columns: readonly string[], where: string, isSample = false): Columns {
    const used = new Map<string, string>();
    const problems: string[] = [];
    const ignored = columns.filter((column) => column !== '' && !this.fieldsOf(column).length);
    const found = this.fieldsAmong(columns);
    for (const { field, key } of this.wanted) {
      const [column, twin] = columns.filter((candidate) => plain(candidate) === key);
      if (column !== undefined) used.set(field.name, column);
      if (twin !== undefined && !isSample) {
        problems.push(`two columns are named "${twin}": rename one`);
      }
      if (isReplaced(field, found) && !this.isMapped(field.name)) continue;
      const problem = column === undefined && this.whyNeeded(field, ignored, isSample);
      if (problem) problems.push(problem);
    }
    if (problems.length === 0) return { used, ignored };

    if (columns.some((column) => column.includes(UNDECODED))) problems.push(ENCODING_ADVICE);
    throw new UnreadableFileError(
      [`Nothing was imported. ${where} ${listed(columns)}, but:`, ...problems].join('\n  - '),
    );
  }

  private whyNeeded(
    field: TableField<Name>,
    ignored: readonly string[],
    isSample: boolean,
  ): string | null {
    const { name, required, or, whenAbsent, resembles } = field;
    const mapped = this.options.map?.get(name);
    if (mapped !== undefined) {
      const mayComeLater = isSample && !required && whenAbsent === undefined;
      return mayComeLater ? null : `there is no column "${mapped}" for --map ${name}=${mapped}`;
    }
    if (required) {
      return `there is no column for ${or ? `${name} or ${or}` : name}: name it with --map ${name}=COLUMN, or give all rows one value with --set ${name}=VALUE`;
    }
    const suspects = ignored.filter(
      (column) => isMisspelling(plain(column), plain(name)) || resembles?.test(plain(column)),
    );
    if (suspects.length === 0) return null;
    return `there is no column for ${name}, and ${listed(suspects)} would be ignored: name it with --map ${name}=COLUMN, or ask for ${whenAbsent ?? 'none'} with --set ${name}=`;
  }

  private fieldsAmong(columns: readonly string[]): Set<string> {
    return new Set(columns.flatMap((column) => this.fieldsOf(column)));
  }

  private isChosen(name: string): boolean {
    return this.isMapped(name) || Boolean(this.options.set?.get(name));
  }

  private isMapped(name: string): boolean {
    return this.options.map?.has(name) ?? false;
  }
}

function isReplaced({ or }: TableField, found: { has(name: string): boolean }): boolean {
  return or !== undefined && found.has(or);
}

function isMisspelling(key: string, wantedKey: string): boolean {
  if (wantedKey.length < 4 || Math.abs(key.length - wantedKey.length) > 2) return false;
  // Two edits turn one short word into another ("value", "valid"), unless they only swap letters.
  const lenient = wantedKey.length > 5 || (key.length === 5 && sorted(key) === sorted(wantedKey));
  return distance(key, wantedKey) <= (lenient ? 2 : 1);
}

function sorted(letters: string): string {
  return Array.from(letters).sort().join('');
}

function listed(columns: readonly string[]): string {
  const names = columns.slice(0, MAX_LISTED_COLUMNS).map(quoted).join(', ');
  return columns.length > MAX_LISTED_COLUMNS ? `${names} and more` : names;
}

/** A file's text inside a message: short, on one line, and without terminal control codes. */
export function quoted(text: string | number): string {
  const whole = String(text);
  const short = whole.length > 60 ? `${whole.slice(0, 60)}…` : whole;
  return JSON.stringify(short).replace(/\p{Cc}/gu, '?');
}
