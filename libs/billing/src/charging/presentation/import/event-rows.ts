import {
  isPlaceholder,
  NumberReader,
  readIdentifier,
  readKeyword,
  readText,
  RowReader,
  StatedCurrencies,
  TimeReader,
  withoutCurrency,
  type Cell,
  type Cells,
  type FileOptions,
  type TableField,
  type TableFile,
} from '@adtill/importing';
import { InvalidError, isCurrencySign, type StatedCurrency } from '@adtill/kernel';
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
  | 'value'
  | 'currency';

/** An outcome is final, so a field that decides the bill takes no default while in doubt. */
export const EVENT_FIELDS: readonly TableField<EventField>[] = [
  { name: 'id', required: true, joins: 'id', isKey: true, isUnique: true },
  { name: 'campaign_id', required: true, or: 'campaign_external_id' },
  { name: 'campaign_external_id', or: 'campaign_id', joins: 'id' },
  { name: 'kind', required: true },
  // Nearly every log has times, under any name and in any language.
  {
    name: 'occurred_at',
    whenAbsent: 'the time of the import',
    resembles: /./,
    resemblesPart: /dat[eau]|day|time|week|month|tag|fecha|jour/,
    joins: 'text',
    isTime: true,
  },
  { name: 'served_at', resembles: /^served/, joins: 'text', isTime: true },
  {
    name: 'price',
    whenAbsent: "the campaign's rate",
    resembles:
      /price|cost|spend|^(?:win|winning|max)?bid$|^(?:amount|rate|e?cp[mca])\b|^(?:avg|average)cp[mca]/,
    summed: 'amount',
    readsPlaceholders: true,
  },
  {
    name: 'quantity',
    whenAbsent: '1',
    resembles:
      /quantity|qty|^(?:event)?count$|^(?:impressions|impr|imps|(?:link)?clicks|conversions|events)$/,
    summed: 'count',
    readsPlaceholders: true,
  },
  { name: 'item', joins: 'id' },
  { name: 'placement', joins: 'text' },
  { name: 'value' },
  { name: 'currency', alias: 'currency code' },
];

/** In a report's column of clicks, an empty cell means none. Meta writes its reports so. */
const COUNTS_EVENTS = /cli[cq]|klick|impr|conver|result/i;

const ZERO = /^0+(?:[.,]0+)?$/;
const NO_QUANTITY =
  'quantity is empty, which is no event in a report and one in a log: choose with --value quantity:=0 or --value quantity:=1';
const NO_PRICE =
  'is no price, but the row has events: mend it, or translate it as in --value price:--=0';

export interface EventFileOptions extends FileOptions {
  readonly priceScale?: string;
}

/** `parseEvents` checks an event; this file only mends spelling. */
export type EventInput = Cells<EventField> & {
  /** What the file says that the amounts are in. It is checked once the campaign is known. */
  currencies?: StatedCurrency[];
};

/** Reads the rows of one file as events. */
export class EventRows {
  private readonly reader: RowReader<Record<EventField, Cell>>;
  private readonly currencies: StatedCurrencies<EventField>;
  private readonly hasTimes: boolean;
  private readonly hasPrices: boolean;
  private readonly emptyQuantity: 'one' | 'zero' | 'doubt';

  constructor(table: TableFile<EventField>, options: EventFileOptions) {
    const { used, sources } = table.format.columns;
    const joinsId = sources.some(({ field, positions }) => field.isKey && positions.length > 1);
    const has = (field: EventField): boolean => used.has(field) || Boolean(options.set?.get(field));
    assertOptionsApply(options, has, joinsId);
    this.hasTimes = used.has('occurred_at');
    this.hasPrices = used.has('price');
    this.emptyQuantity = meaningOfEmptyQuantity(used, joinsId);
    this.currencies = new StatedCurrencies(table, ['price', 'value'], options);

    const times = TimeReader.of(table, ['occurred_at', 'served_at'], options);
    const numbers = NumberReader.of(table, ['price', 'value'], options, 'quantity');
    const readers: Record<EventField, (cell: Cell) => Cell> = {
      id: readIdentifier,
      campaign_id: readText,
      campaign_external_id: readIdentifier,
      kind: readKeyword,
      occurred_at: (cell) => times.instant(cell),
      served_at: (cell) => times.instant(cell),
      price: (cell) => {
        if (isPlaceholder(cell)) throw new InvalidError(NO_PRICE);
        return numbers.decimal(withoutCurrency(cell), options.priceScale);
      },
      quantity: (cell) => numbers.wholeNumber(cell),
      item: readText,
      placement: readText,
      value: (cell) => numbers.decimal(withoutCurrency(cell)),
      currency: readCurrency,
    };
    this.reader = new RowReader(EVENT_FIELDS, readers, options);
  }

  /** The event, why the row is not one, or null if it counts no events. */
  read(cells: Cells<EventField>): EventInput | string | null {
    // Asked first, because such a row often has no price either.
    if (this.hasNoEvents(cells)) return null;
    if (cells.quantity === undefined && this.emptyQuantity === 'doubt') return NO_QUANTITY;
    const event: EventInput | string = this.reader.read(cells);
    if (typeof event === 'string') return event;
    if (this.hasTimes && event.occurred_at === undefined) return 'occurred_at is empty or missing';
    const currencies = this.currencies.of(cells);
    if (currencies) event.currencies = currencies;
    return event.currency === undefined ? event : withCurrencyColumn(event);
  }

  private hasNoEvents({ quantity, price }: Cells<EventField>): boolean {
    if (quantity !== undefined) return isNothing(quantity);
    if (this.emptyQuantity !== 'doubt') return this.emptyQuantity === 'zero';
    // A report has no average price where it has no clicks.
    return this.hasPrices && (price === undefined || isNothing(withoutCurrency(price)));
  }
}

function isNothing(cell: Cell): boolean {
  return isPlaceholder(cell) || ZERO.test(String(cell));
}

/** In a log each row is an event, and says of which kind. A report has no ids of its own. */
function meaningOfEmptyQuantity(
  columns: ReadonlyMap<string, string>,
  joinsId: boolean,
): 'one' | 'zero' | 'doubt' {
  if (!COUNTS_EVENTS.test(columns.get('quantity') ?? '')) return 'one';
  if (joinsId) return 'zero';
  return columns.has('kind') ? 'one' : 'doubt';
}

function readCurrency(cell: Cell): string {
  if (isCurrencySign(String(cell))) return String(cell);
  throw new InvalidError(
    'must be a currency, such as EUR; to pass over the column, use --set currency=',
  );
}

/** The column says nothing about a row that has no amount. */
function withCurrencyColumn({ currency, ...event }: EventInput): EventInput {
  if (event.price === undefined && event.value === undefined) return event;
  const stated = { sign: String(currency), where: 'the row' };
  return { ...event, currencies: [...(event.currencies ?? []), stated] };
}

/** An option with nothing to act on means that the user expects a column that was not found. */
function assertOptionsApply(
  options: EventFileOptions,
  has: (field: EventField) => boolean,
  joinsId: boolean,
): void {
  if (options.priceScale && !has('price')) {
    throw new UsageError('--price-scale needs prices: name their column with --map price=COLUMN');
  }
  if (options.timeFormat && !has('occurred_at') && !has('served_at') && !joinsId) {
    throw new UsageError(
      '--time-format needs times: name their column with --map occurred_at=COLUMN',
    );
  }
  if (options.set?.has('id')) {
    throw new UsageError('--set cannot give id, for every event needs one of its own');
  }
}
