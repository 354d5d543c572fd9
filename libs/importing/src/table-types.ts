import type { TimeFormat } from './time-format';

/** What an import wants from each row. */
export interface TableField<Name extends string = string> {
  readonly name: Name;
  /** Another name that its column may have. */
  readonly alias?: string;
  readonly required?: boolean;
  /** In JSON it may be `true` or `false`. */
  readonly isFlag?: boolean;
  /** A field that says the same in another way, and may be given instead. */
  readonly or?: Name;
  /** The default that stands in for the field, where a user should hear of it. */
  readonly whenAbsent?: string;
  /** Other names for the field. Tested on names in lower case, with letters and digits only. */
  readonly resembles?: RegExp;
  /** The same, but too vague to stop an import. It only suggests a column to who matches them by hand. */
  readonly hint?: RegExp;
  /** The same, for a column that is read only as a part of another field. */
  readonly resemblesPart?: RegExp;
  /** It may be made of several columns: joined as an id, or as text with spaces between. */
  readonly joins?: 'id' | 'text';
  /** Every real row has it, and a summary row has none of its own. */
  readonly isKey?: boolean;
  /** Two rows that differ in any column must not give the same value. */
  readonly isUnique?: boolean;
  /** Its columns hold dates or times, also where they are part of an id. */
  readonly isTime?: boolean;
  /** A summary row holds the sum of it. */
  readonly summed?: 'count' | 'amount';
  /** A placeholder such as `--` reaches the field's reader, instead of being an empty cell. */
  readonly readsPlaceholders?: boolean;
}

export const POSSIBLE_TOTALS = ['skip', 'import'] as const;

export interface TableOptions {
  /** The column to read each field from, where it has another name, or several as in `A+B`. */
  readonly map?: ReadonlyMap<string, string>;
  /** One value for every row. An empty one asks for the field's default. */
  readonly set?: ReadonlyMap<string, string>;
  /** For each field, the file's words and what they stand for. */
  readonly value?: ReadonlyMap<string, ReadonlyMap<string, string>>;
  /** False if the file has no header. Its columns are then named 1, 2, 3 and so on. */
  readonly header?: boolean;
  readonly sheet?: string;
  /** What to do with a row that may be a total. By default it is refused. */
  readonly possibleTotals?: (typeof POSSIBLE_TOTALS)[number];
  readonly delimiter?: string;
  readonly encoding?: string;
  readonly timeFormat?: TimeFormat;
  /** The most that the file may hold, after gzip is unpacked. */
  readonly maxBytes?: number;
}

/** Trimmed text that is not empty, or a number from JSON or a workbook. */
export type Cell = string | number;

export type Cells<Name extends string> = Partial<Record<Name, Cell>>;

/** A cell that has no usable value. It costs its row only if a field is read from it. */
export interface FaultyCell {
  readonly fault: string;
}

/** A cell as the file has it. An empty one is `''`. */
export type RawCell = Cell | FaultyCell;

export interface RowProblem {
  readonly line: number;
  readonly problem: string;
}

/** A row before its columns have a meaning. */
export type RawRow =
  | {
      readonly line: number;
      readonly cells: readonly RawCell[];
      readonly mayBeCutOff?: boolean;
      readonly problem?: undefined;
    }
  | RowProblem;

/** `line` counts from 1 as an editor does, and is the first line of a row that has several. */
export type TableRow<Name extends string> =
  { readonly line: number; readonly cells: Cells<Name>; readonly problem?: undefined } | RowProblem;

export interface Line {
  readonly number: number;
  readonly text: string;
  /** A pipe ended in it, before any line end. */
  readonly mayBeCutOff?: boolean;
}

/** A field, and the places of the columns that it is read from. */
export interface FieldSource<Name extends string = string> {
  readonly field: TableField<Name>;
  readonly positions: readonly number[];
}

/** How a file's columns were understood. */
export interface Columns<Name extends string = string> {
  /** The column of each field that has one. */
  readonly used: ReadonlyMap<string, string>;
  readonly ignored: readonly string[];
  readonly sources: readonly FieldSource<Name>[];
}

export interface Header {
  /** Zero if the file has none. */
  readonly line: number;
  readonly names: readonly string[];
  /** Null in a workbook. */
  readonly delimiter: string | null;
}

/** One kind of file, read as far as its columns. */
export interface Format<Name extends string> {
  /** Null for JSON Lines. */
  readonly header: Header | null;
  readonly sheet?: string;
  readonly columns: Columns<Name>;
  /** The rows below the header, which were read to find it. */
  readonly firstRows: readonly RawRow[];
  laterRows(): AsyncIterable<readonly RawRow[]>;
}

/** How far the reading has come. */
export interface FileProgress {
  /** Both count what is unpacked. */
  readonly bytesRead: number;
  /** Null for a pipe. */
  readonly sizeBytes: number | null;
  /** The number of the last line, if no line end follows it. Known once all is read. */
  readonly unendedLine: number | null;
}

/** The file as a whole cannot be read, or not past some line. */
export class UnreadableFileError extends Error {}
