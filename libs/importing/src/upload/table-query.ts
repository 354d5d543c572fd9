import {
  InvalidError,
  optional,
  parseEach,
  parseFields,
  parseName,
  parseText,
} from '@adtill/kernel';
import { Field, UsageError } from '@adtill/platform';
import {
  addTranslation,
  parseAssignment,
  parseDelimiter,
  parseEncoding,
  type FileOptions,
} from '../file-options';
import { DECIMAL_MARKS, type DecimalMark } from '../number-reader';
import { POSSIBLE_TOTALS, UnreadableFileError, type TableField } from '../table-types';
import { parseTimeFormat } from '../time-format';

const REPEATABLE = { optional: true, list: { min: 1, max: 100 } };

/** The options of a command that say how a file is split into cells, as a request's parameters. */
export class CellsQuery {
  @Field('text', { optional: true, description: 'The file’s name, for people to read.' })
  name?: string;
  @Field('text', { optional: true }) delimiter?: string;
  @Field('text', { optional: true, description: 'Such as `windows-1252`.' }) encoding?: string;
  @Field('boolean', { optional: true, description: 'Columns then go by number, from 1.' })
  no_header?: boolean;
  @Field('text', { optional: true, description: 'For a workbook with several.' }) sheet?: string;

  toCellOptions(defaultName: string): FileOptions & { name: string } {
    const options = parseFields({
      name: () => optional(this.name, parseName) ?? defaultName,
      delimiter: () => optional(this.delimiter, parseDelimiter) ?? undefined,
      encoding: () => optional(this.encoding, parseEncoding) ?? undefined,
      sheet: () => optional(this.sheet, parseName) ?? undefined,
    });
    return { ...options, header: !this.no_header };
  }
}

/** Also those that say what the cells mean. */
export class TableQuery extends CellsQuery {
  @Field('boolean', { optional: true, description: 'Shows the result, and keeps nothing.' })
  dry_run?: boolean;
  @Field('text', { ...REPEATABLE, description: 'A field’s column, as in `currency=Ccy`.' })
  map?: string[];
  @Field('text', { ...REPEATABLE, description: 'One value for all rows, as in `currency=EUR`.' })
  set?: string[];
  @Field('text', { ...REPEATABLE, description: 'Translates a cell, as in `currency:Euro=EUR`.' })
  value?: string[];
  @Field('text', { optional: true, description: 'Such as `d/M/yyyy`.' }) time_format?: string;
  @Field(DECIMAL_MARKS, { optional: true }) decimal_mark?: DecimalMark;
  @Field(POSSIBLE_TOTALS, {
    optional: true,
    description: 'For rows that may be totals, which are otherwise refused.',
  })
  possible_totals?: FileOptions['possibleTotals'];

  toOptions(fields: readonly TableField[], defaultName: string): FileOptions & { name: string } {
    const map = parseAssignments('map', this.map ?? [], fields);
    const set = parseAssignments('set', this.set ?? [], fields);
    const names = [...map, ...set].map(([name]) => name);
    const twice = names.find((name, place) => names.indexOf(name) < place);
    if (twice) throw InvalidError.field('map', `and set must not give ${twice} twice`);
    const translations = parseEach('value', this.value ?? [], (text) => parseText(text, 200));
    const options = parseFields({
      timeFormat: () => optional(this.time_format, parseTimeFormat) ?? undefined,
      value: () =>
        translations.reduce<FileOptions['value']>(
          (earlier, text) => addTranslation(earlier, text, fields),
          undefined,
        ),
    });
    return {
      ...this.toCellOptions(defaultName),
      ...options,
      map: new Map(map),
      set: new Map(set),
      decimalMark: this.decimal_mark,
      possibleTotals: this.possible_totals,
    };
  }
}

function parseAssignments(
  option: 'map' | 'set',
  texts: readonly string[],
  fields: readonly TableField[],
): [string, string][] {
  return parseEach(option, texts, (text) => {
    const [field, value] = parseAssignment(parseText(text, 200), fields);
    if (value === '' && (option === 'map' || field.required))
      throw new InvalidError('must have something after the "="');
    return [field.name, value];
  });
}

/** The readers give advice for the command line, and in a request its options are parameters. */
export function forHttp(advice: string): string {
  return advice
    .replace(
      /(?<=^| )--(no-header|restore-voided)\b/g,
      (_, flag: string) => `${flag.replace('-', '_')}=true`,
    )
    .replace(
      /(?<=^| )--(map|set|value|sheet|possible-totals|time-format|decimal-mark|delimiter|encoding)\b( ?)/g,
      (_, option: string, space: string) => option.replace('-', '_') + (space && '='),
    );
}

/** A file that cannot be read, or does not fit its options, is the caller's to mend. */
export function rethrowForHttp(error: unknown): never {
  const isRefusal = error instanceof UnreadableFileError || error instanceof UsageError;
  throw isRefusal ? new InvalidError(forHttp(error.message)) : error;
}
