import { InvalidError } from '@adtill/kernel';
import {
  multiplyDecimals,
  NumberReader,
  quoted,
  readIdentifier,
  readKeyword,
  readText,
  TimeReader,
  UsageError,
  type Cell,
  type Cells,
  type FileOptions,
  type TableField,
  type TableFile,
} from '@adtill/platform';

export type EventField =
  | 'id'
  | 'campaign_id'
  | 'kind'
  | 'occurred_at'
  | 'served_at'
  | 'price'
  | 'quantity'
  | 'item'
  | 'placement'
  | 'value';

/** An outcome is final, so a field that decides the bill takes no default while in doubt. */
export const EVENT_FIELDS: readonly TableField<EventField>[] = [
  { name: 'id', required: true },
  { name: 'campaign_id', required: true },
  { name: 'kind', required: true },
  // Nearly every log has times, under any name and in any language.
  { name: 'occurred_at', whenAbsent: 'the time of the import', resembles: /./ },
  { name: 'served_at', resembles: /^served/ },
  {
    name: 'price',
    whenAbsent: "the campaign's rate",
    resembles: /price|cost|spend|^(?:win|winning|max)?bid$|^(?:amount|rate|e?cp[mca])\b/,
  },
  {
    name: 'quantity',
    whenAbsent: '1',
    resembles: /quantity|qty|^(?:event)?count$|^(?:impressions|imps|clicks|conversions|events)$/,
  },
  { name: 'item' },
  { name: 'placement' },
  { name: 'value' },
];

export interface EventFileOptions extends FileOptions {
  readonly priceScale?: string;
}

/** An event as `POST /events` takes it. The domain checks it; this file only mends spelling. */
export type EventInput = Cells<EventField>;

/** Reads the rows of one file as events. */
export class EventRows {
  private readonly readers: Record<EventField, (cell: Cell) => Cell>;
  private readonly constants: EventInput = {};
  private readonly hasTimes: boolean;

  constructor(table: TableFile<EventField>, options: EventFileOptions) {
    const { used } = table.format.columns;
    assertOptionsApply(options, (field) => used.has(field) || Boolean(options.set?.get(field)));
    this.hasTimes = used.has('occurred_at');

    const times = new TimeReader(options);
    const numbers = new NumberReader(options.decimalMark, table.format.header?.delimiter === ';');
    for (const row of table.firstRows) {
      if (row.problem !== undefined) continue;
      numbers.observe(row.cells.price);
      numbers.observe(row.cells.value);
    }
    const { priceScale } = options;
    this.readers = {
      id: readIdentifier,
      campaign_id: readText,
      kind: readKeyword,
      occurred_at: (cell) => times.instant(cell),
      served_at: (cell) => times.instant(cell),
      price: (cell) =>
        priceScale ? multiplyDecimals(numbers.decimal(cell), priceScale) : numbers.decimal(cell),
      quantity: (cell) => numbers.wholeNumber(cell),
      item: readText,
      placement: readText,
      value: (cell) => numbers.decimal(cell),
    };

    for (const { name } of EVENT_FIELDS) {
      const text = options.set?.get(name);
      const problem = text && this.readInto(this.constants, name, text);
      if (problem) throw new UsageError(`--set: ${problem}`);
    }
  }

  /** The event, or why the row is not one. */
  read(cells: Cells<EventField>): EventInput | string {
    const event: EventInput = {};
    for (const { name, required } of EVENT_FIELDS) {
      const cell = cells[name];
      if (cell !== undefined) {
        const problem = this.readInto(event, name, cell);
        if (problem) return problem;
      } else if (this.constants[name] !== undefined) {
        event[name] = this.constants[name];
      } else if (required || (name === 'occurred_at' && this.hasTimes)) {
        return `${name} is empty or missing`;
      }
    }
    return event;
  }

  private readInto(event: EventInput, field: EventField, cell: Cell): string | null {
    try {
      event[field] = this.readers[field](cell);
      return null;
    } catch (error) {
      if (!(error instanceof InvalidError)) throw error;
      return `${field} ${quoted(cell)} ${error.message}`;
    }
  }
}

/** An option with nothing to act on means that the user expects a column that was not found. */
function assertOptionsApply(options: EventFileOptions, has: (field: EventField) => boolean): void {
  if (options.priceScale && !has('price')) {
    throw new UsageError('--price-scale needs prices: name their column with --map price=COLUMN');
  }
  if (options.timeFormat && !has('occurred_at') && !has('served_at')) {
    throw new UsageError(
      '--time-format needs times: name their column with --map occurred_at=COLUMN',
    );
  }
  if (options.set?.has('id')) {
    throw new UsageError('--set cannot give id, for every event needs one of its own');
  }
}
