import { distance } from 'fastest-levenshtein';
import {
  UnreadableFileError,
  type Columns,
  type FieldSource,
  type TableField,
  type TableOptions,
} from './table-types';

/** What the decoder puts in place of bytes that are not valid in the encoding. */
export const UNDECODED = '\uFFFD';
export const ENCODING_ADVICE =
  "name the file's encoding, such as --encoding windows-1252 for CSV from Excel";

const MAX_LISTED_COLUMNS = 30;

/** "Campaign ID", "campaignId" and "campaign_id" are one name. */
export function plain(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_.:*-]/g, '');
}

/** A field that comes from the file, and the names that its columns may have. */
interface Wanted<Name extends string> {
  readonly field: TableField<Name>;
  readonly key: string;
  /** Tried in order. A list of several is for a field made of several columns. */
  readonly choices: readonly (readonly string[])[];
}

function want<Name extends string>(field: TableField<Name>, mapped?: string): Wanted<Name> {
  const key = plain(mapped ?? field.name);
  // A column may have a plus in its name, so the whole comes first. In a part it is written `\+`.
  const parts = field.joins ? (mapped?.split(/(?<!\\)\+/) ?? []) : [];
  const choices = [[key]];
  if (parts.length > 1) choices.push(parts.map((part) => plain(part.replaceAll('\\+', '+'))));
  if (mapped === undefined && field.alias) choices.push([plain(field.alias)]);
  return { field, key, choices };
}

/** Decides which column feeds which field, and refuses where a default would hide a mistake. */
export class ColumnMatcher<Name extends string> {
  private readonly wanted: readonly Wanted<Name>[];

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
      .map((field) => want(field, options.map?.get(field.name)));
  }

  /** The fields that a column of this name may feed. */
  fieldsOf(column: string): TableField<Name>[] {
    const key = plain(column);
    return this.wanted
      .filter(({ choices }) => choices.some((keys) => keys.includes(key)))
      .map(({ field }) => field);
  }

  /** The columns, and one more for each field that has none among them. */
  withAllFields(columns: readonly string[]): string[] {
    const found = this.fieldsAmong(columns);
    const missing = this.wanted.filter(({ field }) => !found.has(field.name));
    return [...columns, ...new Set(missing.map(({ key }) => key))];
  }

  sourcesAmong(columns: readonly string[]): FieldSource<Name>[] {
    const keys = columns.map(plain);
    return this.wanted.flatMap(({ field, choices }) => {
      const choice = choices.find((names) => names.every((name) => name && keys.includes(name)));
      return choice ? { field, positions: choice.map((name) => keys.indexOf(name)) } : [];
    });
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

  hasRequiredAndMapped(columns: readonly string[]): boolean {
    const found = this.fieldsAmong(columns);
    const mapped = [...(this.options.map?.keys() ?? [])];
    return mapped.every((name) => found.has(name)) && this.hasRequired(columns);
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
  match(columns: readonly string[], where: string, isSample = false): Columns<Name> {
    const sources = this.sourcesAmong(columns);
    const namesOf = ({ positions }: FieldSource): string[] =>
      positions.map((position) => columns[position] ?? '');
    const used = new Map(sources.map((source) => [source.field.name, namesOf(source).join('+')]));
    const usedKeys = new Set(sources.flatMap(namesOf).map(plain));
    const ignored = columns.filter((column) => column !== '' && !usedKeys.has(plain(column)));
    const parts = sources.filter(({ positions }) => positions.length > 1).flatMap(namesOf);

    const problems: string[] = [];
    for (const key of isSample ? [] : usedKeys) {
      const [, twin] = columns.filter((column) => plain(column) === key);
      if (twin !== undefined) problems.push(`two columns are named "${twin}": rename one`);
    }
    for (const { field } of this.wanted) {
      const { name } = field;
      if (used.has(name) || (isReplaced(field, used) && !this.isMapped(name))) continue;
      const problem = this.whyNeeded(field, { ignored, parts }, isSample);
      if (problem) problems.push(problem);
    }
    for (const name of isSample ? [] : (this.options.value?.keys() ?? [])) {
      if (!used.has(name as Name))
        problems.push(`there is no column for ${name} to use --value on`);
    }
    if (problems.length === 0) return { used, ignored, sources };

    if (columns.some((column) => column.includes(UNDECODED))) problems.push(ENCODING_ADVICE);
    throw new UnreadableFileError(
      [`Nothing was imported. ${where} ${listed(columns)}, but:`, ...problems].join('\n  - '),
    );
  }

  private whyNeeded(
    field: TableField<Name>,
    { ignored, parts }: { ignored: readonly string[]; parts: readonly string[] },
    isSample: boolean,
  ): string | null {
    const { name, required, or, whenAbsent, resembles, resemblesPart } = field;
    const mapped = this.options.map?.get(name);
    if (mapped !== undefined) {
      const mayComeLater = isSample && !required && whenAbsent === undefined;
      if (mayComeLater) return null;
      const lack = `there is no column "${mapped}" for --map ${name}=${mapped}`;
      if (/^[\d+]+$/.test(mapped) && this.options.header !== false)
        return `${lack}: columns go by number only with --no-header`;
      if (!mapped.includes('+')) return lack;
      return `${lack}, ${field.joins ? 'nor one for each of its parts' : `and ${name} cannot be made of several`}`;
    }
    if (required) {
      return `there is no column for ${or ? `${name} or ${or}` : name}: name it with --map ${name}=COLUMN, or give all rows one value with --set ${name}=VALUE`;
    }
    const suspects = ignored.filter(
      (column) => isMisspelling(plain(column), plain(name)) || resembles?.test(plain(column)),
    );
    suspects.push(...parts.filter((column) => resemblesPart?.test(plain(column))));
    if (suspects.length === 0) return null;
    return `there is no column for ${name}, and ${listed(suspects)} would be ignored: name it with --map ${name}=COLUMN, or ask for ${whenAbsent ?? 'none'} with --set ${name}=`;
  }

  private fieldsAmong(columns: readonly string[]): Set<string> {
    return new Set(this.sourcesAmong(columns).map(({ field }) => field.name));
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

export function listed(columns: readonly string[]): string {
  const names = columns.slice(0, MAX_LISTED_COLUMNS).map(quoted).join(', ');
  return columns.length > MAX_LISTED_COLUMNS ? `${names} and more` : names;
}

/** A file's text inside a message: short, on one line, and without terminal control codes. */
export function quoted(text: string | number): string {
  const whole = String(text);
  const short = whole.length > 60 ? `${whole.slice(0, 60)}…` : whole;
  return JSON.stringify(short).replace(/\p{Cc}/gu, '?');
}
