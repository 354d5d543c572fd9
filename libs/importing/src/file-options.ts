import { InvalidError } from '@adtill/kernel';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { translationKey } from './field-cells';
import { DECIMAL_MARKS, type DecimalMark } from './number-reader';
import { POSSIBLE_TOTALS, type TableField, type TableOptions } from './table-types';
import { parseTimeFormat } from './time-format';
import { parseZone, REPEATED_HOURS, type TimeOptions } from './time-reader';

export interface FileOptions extends TableOptions, TimeOptions {
  readonly decimalMark?: DecimalMark;
}

type Assignments = ReadonlyMap<string, string>;
type Translations = ReadonlyMap<string, Assignments>;

const NAMED_DELIMITERS = new Map([
  ['tab', '\t'],
  ['\\t', '\t'],
  ['comma', ','],
  ['semicolon', ';'],
  ['space', ' '],
]);

/** The options that say where a file keeps each field. */
export function addFileOptions(command: Command, fields: readonly TableField[]): Command {
  const assigning =
    (rival: 'map' | 'set') =>
    (text: string, earlier: Assignments | undefined): Assignments => {
      const [field, value] = parsingOption((input) => parseAssignment(input, fields))(text);
      if (earlier?.has(field.name) || command.opts<TableOptions>()[rival]?.has(field.name)) {
        throw new InvalidArgumentError(`${field.name} is given twice.`);
      }
      if (value === '' && ((field.required && !field.or) || rival === 'set')) {
        throw new InvalidArgumentError('Something must follow the "=".');
      }
      return new Map(earlier).set(field.name, value);
    };

  return command
    .option(
      '--map <field=column>',
      'read a field from this column; an id can join several, as in id=Date+Ad (repeatable)',
      assigning('set'),
    )
    .option(
      '--set <field=value>',
      'one value for every row; an empty one leaves the field out (repeatable)',
      assigning('map'),
    )
    .option(
      '--value <field:theirs=ours>',
      'translate a cell, such as status:Running=active (repeatable)',
      (text, earlier: Translations | undefined) =>
        parsingOption((input) => addTranslation(earlier, input, fields))(text),
    )
    .option('--no-header', 'the file has no header: map its columns by number, from 1')
    .option('--sheet <name>', 'the sheet of a workbook (default: the one that has the columns)')
    .addOption(
      new Option(
        '--possible-totals <action>',
        'for rows that may be totals (default: refuse them)',
      ).choices(POSSIBLE_TOTALS),
    )
    .option(
      '--delimiter <character>',
      'what is between cells (default: comma, semicolon, tab or |, as in the header)',
      parsingOption(parseDelimiter),
    )
    .option(
      '--encoding <name>',
      'such as windows-1252 (default: UTF-8, or as a byte-order mark says)',
      parsingOption(parseEncoding),
    );
}

/** For a file that has numbers, and dates or times. */
export function addSpellingOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--decimal-mark <mark>', 'settles numbers such as 1,234').choices(DECIMAL_MARKS),
    )
    .option(
      '--time-format <format>',
      'Luxon tokens such as "dd/MM/yyyy" or "dd/MM/yyyy HH:mm", or unix, or unix-ms',
      parsingOption(parseTimeFormat),
    );
}

/** For a file that has times of day. */
export function addZoneOptions(command: Command): Command {
  return command
    .option('--time-zone <zone>', 'the zone of times that have no offset', parsingOption(parseZone))
    .addOption(
      new Option('--repeated-hour <pass>', 'for times that come twice as clocks go back').choices(
        REPEATED_HOURS,
      ),
    );
}

/** Lets commander report a parser's refusal as wrong usage. */
export function parsingOption<T>(parse: (text: string) => T): (text: string) => T {
  return (text) => {
    try {
      return parse(text);
    } catch (error) {
      throw error instanceof InvalidError
        ? new InvalidArgumentError(`It ${error.message}.`)
        : error;
    }
  };
}

export function parseAssignment(text: string, fields: readonly TableField[]): [TableField, string] {
  const [, name = '', value = ''] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
  const field = fields.find((candidate) => candidate.name === name.trim().toLowerCase());
  if (field) return [field, value.trim()];
  const names = fields.map((candidate) => candidate.name).join(', ');
  throw new InvalidError(`must start with a field and "="; the fields are ${names}`);
}

/** Adds one `field:theirs=ours` to the translations so far. */
export function addTranslation(
  earlier: Translations | undefined,
  text: string,
  fields: readonly TableField[],
): Translations {
  const [, name = '', theirs = '', ours] = /^([^:=]*):([^=]*)=(.*)$/s.exec(text) ?? [];
  const field = fields.find((candidate) => candidate.name === name.trim().toLowerCase());
  if (!field || ours === undefined) {
    const names = fields.map((candidate) => candidate.name).join(', ');
    throw new InvalidError(`must be written field:theirs=ours; the fields are ${names}`);
  }
  const words = new Map(earlier?.get(field.name));
  const key = translationKey(field, theirs.trim());
  if (words.has(key)) throw new InvalidError('translates a word for the second time');
  return new Map(earlier).set(field.name, words.set(key, ours.trim()));
}

export function parseDelimiter(text: string): string {
  const delimiter = NAMED_DELIMITERS.get(text.toLowerCase()) ?? text;
  if (/^[^"\r\n\uFEFF]$/.test(delimiter)) return delimiter;
  throw new InvalidError('must be one character other than a quote, or "tab"');
}

/** The decoder would pass over a name that it does not know. */
export function parseEncoding(name: string): string {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    throw new InvalidError('must be an encoding such as utf-8, utf-16le or windows-1252');
  }
}
