import { InvalidError } from '@adtill/kernel';
import { UsageError } from '@adtill/platform';
import { quoted } from '../column-matcher';
import type { Cell, Cells, TableField, TableOptions } from '../table-types';

/** Each throws an `InvalidError` for a cell that it cannot read. */
type CellReaders<Values> = { readonly [Name in keyof Values]: (cell: Cell) => Values[Name] };

/** Reads each cell of a row with its field's reader, and fills in the values of `--set`. */
export class RowReader<Values extends object> {
  private readonly constants: Partial<Values> = {};

  constructor(
    private readonly fields: readonly TableField<keyof Values & string>[],
    private readonly readers: CellReaders<Values>,
    options: TableOptions,
  ) {
    for (const { name } of fields) {
      const text = options.set?.get(name);
      const problem = text && this.readInto(this.constants, name, text);
      if (problem) throw new UsageError(`--set: ${problem}`);
    }
  }

  /** The values that the row has, or why it cannot be read. */
  read(cells: Cells<keyof Values & string>): Partial<Values> | string {
    const values: Partial<Values> = {};
    for (const { name, required, or } of this.fields) {
      const cell = cells[name];
      if (cell !== undefined) {
        const problem = this.readInto(values, name, cell);
        if (problem) return problem;
      } else if (this.constants[name] !== undefined) {
        values[name] = this.constants[name];
      } else if (required && !(or && (or in cells || or in this.constants))) {
        return `${or ? `${name} or ${or}` : name} is empty or missing`;
      }
    }
    return values;
  }

  private readInto(
    values: Partial<Values>,
    name: keyof Values & string,
    cell: Cell,
  ): string | null {
    try {
      values[name] = this.readers[name](cell);
      return null;
    } catch (error) {
      if (!(error instanceof InvalidError)) throw error;
      return `${name} ${quoted(cell)} ${error.message}`;
    }
  }
}
