import {
  DECIMAL_MARKS,
  parseAssignment,
  parseDelimiter,
  parseEncoding,
  parseTimeFormat,
  type DecimalMark,
  type FileOptions,
} from '@adtill/importing';
import {
  InvalidError,
  optional,
  parseEach,
  parseFields,
  parseName,
  parseText,
  toValues,
} from '@adtill/kernel';
import { Field } from '@adtill/platform';
import type { StatementImport } from '../application/import-statement';
import { STATEMENT_FORMATS, type StatementFormat } from '../domain/statement';
import { BankLineResponse, showLine } from './bank-line.dto';
import type { StatementFile } from './files/statement-file';
import { BANK_FIELDS } from './files/table';

const ASSIGNMENTS = { optional: true, list: { min: 1, max: BANK_FIELDS.length } };

/** The options of `adtill import bank`. */
export class ImportBankStatementQuery {
  @Field('text', { optional: true, description: 'The file’s name, for people to read.' })
  name?: string;
  @Field('boolean', { optional: true, description: 'Shows the result, and keeps nothing.' })
  dry_run?: boolean;
  @Field('text', { ...ASSIGNMENTS, description: 'A field’s column, as in `date=Booking date`.' })
  map?: string[];
  @Field('text', { ...ASSIGNMENTS, description: 'One value for all rows, as in `currency=EUR`.' })
  set?: string[];
  @Field('text', { optional: true, description: 'Such as `d/M/yyyy`.' }) time_format?: string;
  @Field(DECIMAL_MARKS, { optional: true }) decimal_mark?: DecimalMark;
  @Field('text', { optional: true }) delimiter?: string;
  @Field('text', { optional: true, description: 'Such as `windows-1252`.' }) encoding?: string;

  toOptions(): FileOptions & { name: string } {
    const map = parseAssignments('map', this.map ?? []);
    const set = parseAssignments('set', this.set ?? []);
    const fields = [...map, ...set].map(([field]) => field);
    const twice = fields.find((field, place) => fields.indexOf(field) < place);
    if (twice) throw InvalidError.field('map', `and set must not give ${twice} twice`);
    const options = parseFields({
      name: () => optional(this.name, parseName) ?? 'statement',
      timeFormat: () => optional(this.time_format, parseTimeFormat) ?? undefined,
      delimiter: () => optional(this.delimiter, parseDelimiter) ?? undefined,
      encoding: () => optional(this.encoding, parseEncoding) ?? undefined,
    });
    return { ...options, map: new Map(map), set: new Map(set), decimalMark: this.decimal_mark };
  }
}

function parseAssignments(option: 'map' | 'set', texts: readonly string[]): [string, string][] {
  return parseEach(option, texts, (text) => {
    const [field, value] = parseAssignment(parseText(text, 200), BANK_FIELDS);
    if (value === '' && (option === 'map' || field.required))
      throw new InvalidError('must have something after the "="');
    return [field.name, value];
  });
}

/** The readers give advice for the command line, and here its options are parameters. */
export function forHttp(advice: string): string {
  return advice.replace(
    /(?<= )--(map|set|time-format|decimal-mark|delimiter|encoding)\b( ?)/g,
    (_, option: string, space: string) => option.replace('-', '_') + (space && '='),
  );
}

class BankStatementSummary {
  @Field('text') name!: string;
  @Field(STATEMENT_FORMATS) format!: StatementFormat;
  @Field('date', { nullable: true }) first_day!: string | null;
  @Field('date', { nullable: true }) last_day!: string | null;
  @Field('integer', { description: 'Lines that became new payments.' }) booked!: number;
  @Field('integer', { description: 'Lines whose payments were typed in before.' })
  recorded!: number;
  @Field('integer', { description: 'Lines that went on the list.' }) unmatched!: number;
  @Field('integer', { description: 'Lines that an earlier statement had.' }) duplicates!: number;
  @Field('integer', { description: 'Money that left, which is passed over.' }) debits!: number;
  @Field('integer', { description: 'Lines that the bank has yet to book.' }) pending!: number;
}

export class BankStatementResponse extends BankStatementSummary {
  @Field('id') id!: string;
  @Field('instant') created_at!: string;
}

export class RejectedBankRowResponse {
  @Field('integer') line!: number;
  @Field('text') detail!: string;
}

export class BankStatementImportResponse extends BankStatementSummary {
  @Field('id', { nullable: true, description: 'Null in a dry run, and if no line was new.' })
  id!: string | null;
  @Field('boolean') dry_run!: boolean;
  @Field('integer', {
    description: 'Lines whose payments are still being booked in the background.',
  })
  waiting!: number;
  @Field('integer', { description: 'Rows of a table that cannot be read.' }) rejected!: number;
  @Field(RejectedBankRowResponse, { list: true, description: 'The first 100.' })
  rejected_rows!: RejectedBankRowResponse[];
  @Field(BankLineResponse, { list: true, description: 'The first 1,000 new lines.' })
  lines!: BankLineResponse[];
}

const MAX_LISTED_ROWS = 100;
const MAX_LISTED_LINES = 1_000;

export function showImport(
  { lines, ...summary }: StatementImport,
  { refused }: StatementFile,
  dryRun: boolean,
): BankStatementImportResponse {
  return {
    ...toValues(summary),
    dry_run: dryRun,
    rejected: refused.length,
    rejected_rows: refused.slice(0, MAX_LISTED_ROWS).map(({ line, detail }) => ({ line, detail })),
    lines: lines.slice(0, MAX_LISTED_LINES).map(showLine),
  };
}
