import {
  quoted,
  readIdentifier,
  readKeyword,
  readText,
  RowReader,
  type Cell,
  type Cells,
  type FileOptions,
  type RefusedRow,
  type TableField,
  type TableFile,
  type TableRow,
} from '@adtill/importing';
import { forEachInSlices, InvalidError, parseCurrency, type Day, type Money } from '@adtill/kernel';
import {
  isId,
  plainWords,
  tidyText,
  type Statement,
  type StatementLine,
} from '../../domain/statement';
import { assertWithinLineLimit } from './limits';
import {
  AmountReader,
  readDirection,
  splitAmount,
  type Direction,
  type WrittenAmount,
} from './table-amounts';
import { dateReader } from './table-dates';

interface Values {
  date: Day;
  amount: WrittenAmount;
  currency: string;
  text: string;
  counterparty: string;
  id: string;
  debit: WrittenAmount;
  direction: Direction;
  status: boolean;
  account: string;
}

type BankField = keyof Values;

export const BANK_FIELDS: readonly TableField<BankField>[] = [
  { name: 'date', required: true, isKey: true, isTime: true },
  { name: 'amount', required: true, summed: 'amount' },
  { name: 'currency', required: true },
  { name: 'text', required: true, joins: 'text' },
  { name: 'counterparty', joins: 'text' },
  { name: 'id', joins: 'id' },
  { name: 'debit' },
  { name: 'direction', readsPlaceholders: true },
  { name: 'status', resembles: /^(?:state|buchungsstatus|transactionstatus)$/ },
  { name: 'account' },
];

const BOOKED =
  /^(?:umsatz )?(?:book|booked|posted|completed?|cleared|settled|executed|gebucht|geboekt|comptabilisé)$/;
const NOT_BOOKED =
  /^(?:umsatz )?(?:pdng|pending|scheduled|reverted|declined|failed|rejected|cancell?ed|vorgemerkt)$/;

interface TableContent extends Pick<Statement, 'layout' | 'lines' | 'pending'> {
  readonly refused: readonly RefusedRow[];
}

/** Reads the whole table, because any of its rows can settle how dates and amounts are written. */
export async function readTable(
  table: TableFile<BankField>,
  options: FileOptions,
  today: Day,
): Promise<TableContent> {
  const rows: TableRow<BankField>[] = [];
  for await (const chunk of table.chunks()) {
    assertWithinLineLimit(rows.length + chunk.length);
    rows.push(...chunk);
  }
  const reader = new LineReader(rows, options, today);
  const lines: StatementLine[] = [];
  const refused: RefusedRow[] = [];
  let pending = 0;
  await forEachInSlices(rows, (row) => {
    const read = row.problem ?? reader.read(row.cells);
    if (read === null) pending++;
    else if (typeof read !== 'string') lines.push(read);
    else refused.push({ line: row.line, id: null, reason: 'invalid', detail: read });
  });
  const { used } = table.format.columns;
  const columns = ['date', 'text', 'id'].map((field) => plainWords(used.get(field) ?? null));
  return { layout: `table ${columns.join('/')}`, lines, pending, refused };
}

class LineReader {
  private readonly cells: RowReader<Values>;
  private readonly amounts: AmountReader;
  private readonly seen = new Set<string>();

  constructor(rows: readonly TableRow<BankField>[], options: FileOptions, today: Day) {
    const column = (field: BankField): Cell[] =>
      rows.flatMap((row) => (row.problem === undefined ? (row.cells[field] ?? []) : []));
    const written = [...column('amount'), ...column('debit')].flatMap((cell) => {
      const amount = attempt('amount', cell, () => splitAmount(cell));
      return typeof amount === 'string' ? [] : amount;
    });
    this.amounts = new AmountReader(written, options);
    // A transfer may come with no text, and money that left has its amount in the other column.
    const fields = BANK_FIELDS.map((field) =>
      field.name === 'text'
        ? { name: field.name }
        : { ...field, or: field.name === 'amount' ? ('debit' as const) : undefined },
    );
    this.cells = new RowReader<Values>(
      fields,
      {
        date: dateReader(column('date'), options, today),
        amount: splitAmount,
        currency: (cell) => parseCurrency(readKeyword(cell)),
        text: readText,
        counterparty: readText,
        id: readIdentifier,
        debit: splitAmount,
        direction: readDirection,
        status: readIsBooked,
        account: readText,
      },
      options,
    );
  }

  /** The row's line, null if it is pending, or why it cannot be read. */
  read(cells: Cells<BankField>): StatementLine | string | null {
    // A pending row often has no date yet.
    if (cells.status !== undefined && NOT_BOOKED.test(readKeyword(cells.status))) return null;
    const values = this.cells.read(cells);
    if (typeof values === 'string') return values;
    const { date = '', currency = '', text, counterparty, id, account } = values;
    const amount = attempt('amount', cells.amount ?? cells.debit ?? '', () =>
      this.amountOf(values, currency),
    );
    if (typeof amount === 'string') return amount;
    const line = {
      date,
      amount,
      currency,
      text: tidyText([text]),
      counterparty: tidyText([counterparty]) || null,
      account: plainWords(account ?? null).replaceAll(' ', '') || null,
      bankId: [tidyText([id])].find(isId) ?? null,
    };
    const key = Object.values(line).join('\n');
    const warning = line.bankId !== null && this.seen.has(key) ? 'repeated_id' : null;
    this.seen.add(key);
    return { ...line, valueDate: null, details: '', charges: null, batchTotal: null, warning };
  }

  private amountOf({ amount, debit, direction }: Partial<Values>, currency: string): Money {
    const size = amount ? this.amounts.size(amount, currency) : 0n;
    const out = debit ? this.amounts.size(debit, currency) : 0n;
    if (out !== 0n) {
      if (size !== 0n) throw new InvalidError('stands beside a debit, and only one can be meant');
      return -out;
    }
    if (direction === 1n && amount?.direction === -1n)
      throw new InvalidError('is below zero, but its direction is credit');
    return size * (direction ?? amount?.direction ?? 1n);
  }
}

function readIsBooked(cell: Cell): boolean {
  if (BOOKED.test(readKeyword(cell))) return true;
  throw new InvalidError('must be booked or pending; to pass over the column, use --set status=');
}

function attempt<T>(field: BankField, cell: Cell, read: () => T): T | string {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InvalidError)) throw error;
    return `${field} ${quoted(cell)} ${error.message}`;
  }
}
