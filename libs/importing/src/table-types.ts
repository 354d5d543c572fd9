/** What an import wants from each row. */
export interface TableField<Name extends string = string> {
  readonly name: Name;
  readonly required?: boolean;
  /** In JSON it may be `true` or `false`. */
  readonly isFlag?: boolean;
  /** A field that says the same in another way, and may be given instead. */
  readonly or?: Name;
  /** The default that stands in for the field, where a user should hear of it. */
  readonly whenAbsent?: string;
  /** Other names for the field. Tested on names in lower case, with letters and digits only. */
  readonly resembles?: RegExp;
}

export interface TableOptions {
  /** The column to read each field from, where it has another name. */
  readonly map?: ReadonlyMap<string, string>;
  /** One value for every row. An empty one asks for the field's default. */
  readonly set?: ReadonlyMap<string, string>;
  readonly delimiter?: string;
  readonly encoding?: string;
}

/** Trimmed text that is not empty, or a JSON number. */
export type Cell = string | number;

export type Cells<Name extends string> = Partial<Record<Name, Cell>>;

/** `line` counts from 1 as an editor does, and is the first line of a row that has several. */
export type TableRow<Name extends string> =
  | { readonly line: number; readonly cells: Cells<Name>; readonly problem?: undefined }
  | { readonly line: number; readonly problem: string };

export interface Line {
  readonly number: number;
  readonly text: string;
}

/** How a file's columns were understood. */
export interface Columns {
  /** The column of each field that has one. */
  readonly used: ReadonlyMap<string, string>;
  readonly ignored: readonly string[];
}

/** Turns the lines of one kind of file into rows. */
export interface Format<Name extends string> {
  /** Null for JSON Lines. */
  readonly header: { readonly line: number; readonly delimiter: string } | null;
  readonly columns: Columns;
  read(lines: readonly Line[]): TableRow<Name>[];
  /** The rows that were still held back when the file ended. */
  finish(): TableRow<Name>[];
}

/** The file as a whole cannot be read, or not past some line. */
export class UnreadableFileError extends Error {}
