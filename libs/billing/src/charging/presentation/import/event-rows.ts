import {
  multiplyDecimals,
  NumberReader,
  readIdentifier,
  readKeyword,
  readText,
  RowReader,
  TimeReader,
  type Cell,
  type Cells,
  type FileOptions,
  type TableField,
  type TableFile,
} from '@adtill/importing';
import { UsageError } from '@adtill/platform';

export type EventField =
  | 'id'
  | 'campaign_id'
  | 'campaign_external_id'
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
  { name: 'campaign_id', required: true, or: 'campaign_external_id' },
  { name: 'campaign_external_id', or: 'campaign_id' },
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

/** `parseEvents` checks an event; this file only mends spelling. */
export type EventInput = Cells<EventField>;

/** Reads the rows of one file as events. */
export class EventRows {
  private readonly reader: RowReader<Record<EventField, Cell>>;
  private readonly hasTimes: boolean;

  constructor(table: TableFile<EventField>, options: EventFileOptions) {
    const { used } = table.format.columns;
    assertOptionsApply(options, (field) => used.has(field) || Boolean(options.set?.get(field)));
    this.hasTimes = used.has('occurred_at');

    const times = new TimeReader(options);
    const numbers = NumberReader.of(table, ['price', 'value'], options);
    const { priceScale } = options;
    const readers: Record<EventField, (cell: Cell) => Cell> = {
      id: readIdentifier,
      campaign_id: readText,
      campaign_external_id: readIdentifier,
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
    this.reader = new RowReader(EVENT_FIELDS, readers, options);
  }

  /** The event, or why the row is not one. */
  read(cells: Cells<EventField>): EventInput | string {
    const event = this.reader.read(cells);
    return typeof event !== 'string' && this.hasTimes && event.occurred_at === undefined
      ? 'occurred_at is empty or missing'
      : event;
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
