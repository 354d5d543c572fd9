import {
  NumberReader,
  quoted,
  readIdentifier,
  readKeyword,
  readWords,
  RowReader,
  StatedCurrencies,
  TimeReader,
  UnreadableFileError,
  withoutCurrency,
  type Cell,
  type Cells,
  type FileOptions,
  type TableField,
  type TableFile,
} from '@adtill/importing';
import { InvalidError, parseCurrency, required, type Day } from '@adtill/kernel';
import type { ImportedOpening } from '../../application/import/import-opening';
import { readExternalId } from './catalog-import';

interface Values {
  advertiser_external_id: string;
  balance: string;
  number: string;
  issued_on: Day;
  due_on: Day;
  amount_due: string;
  currency: string;
  status: string;
}
export type OpeningField = keyof Values;

/** If an invoice's columns were overlooked, its "Balance" would become money to spend. */
export const OPENING_FIELDS: readonly TableField<OpeningField>[] = [
  {
    name: 'advertiser_external_id',
    required: true,
    joins: 'id',
    isKey: true,
    resembles: /^(?:advertiser|customer|client|account|external)(?:id|no|number)?$/,
  },
  { name: 'balance', summed: 'amount', resembles: /^prepa|^(?:credit|wallet)(?:balance)?$/ },
  {
    name: 'number',
    alias: 'invoice_number',
    resembles:
      /^(?:inv(?:oice)?|doc(?:ument)?|rechnungs?|beleg)(?:no|nr|num(?:b|m)er|num|id|#)?$|^(?:num|no)$/,
  },
  {
    name: 'issued_on',
    alias: 'invoice_date',
    resembles: /^(?:issue|document|rechnungs|beleg)dat|^issued$/,
    hint: /^dat(?:e|um)$/,
  },
  { name: 'due_on', alias: 'due_date', resembles: /^due$|^fällig/ },
  {
    name: 'amount_due',
    summed: 'amount',
    resembles:
      /^(?:open|outstanding|unpaid|remaining|offen)|^(?:balancedue|dueamount|amountremaining|owed)$/,
    hint: /^(?:amount|betrag)$/,
  },
  { name: 'currency' },
  { name: 'status', alias: 'invoice_status' },
];

const AMOUNTS = ['balance', 'amount_due'] as const;
const INVOICE_FIELDS = ['number', 'issued_on', 'due_on', 'amount_due'] as const;
const NEGATIVE = /^\D{0,5}[-−–(]\D{0,5}\d|\d\s*(?:[-−–]|CR)$/i;
/** Exports list such invoices too, often with their whole amount. */
const NOT_OPEN =
  /^(?:(?:fully.)?paid(?:.in.full)?|settled|closed|void(?:ed)?|cancell?ed|deleted|draft|uncollectible|written.off|bezahlt|storniert|entwurf)$/;
/** Where an export has this column, as Stripe's does, its "Amount Due" is before payments. */
const AMOUNT_REMAINING = /^(?:amount.?remaining|remaining.?amount)$/i;
const IF_NEGATIVE = {
  balance: 'a balance is what an advertiser has prepaid, and what it owes needs rows of invoices',
  amount_due: 'add an unused credit note or overpayment to the advertiser’s balance',
};

/** Its amount is null if the row gives none. */
export type OpeningRow = Omit<ImportedOpening, 'amount'> & { readonly amount: string | null };

export function openingReader(
  table: TableFile<OpeningField>,
  options: FileOptions,
): (cells: Cells<OpeningField>) => OpeningRow | string {
  assertAmountIsClear(table, options);
  if (options.map?.has('advertiser_external_id')) assertBalancesOnOneSide(table);
  const hasNumbers = table.format.columns.used.has('number');
  const times = new TimeReader(options);
  const numbers = NumberReader.of(table, AMOUNTS, options);
  const currencies = new StatedCurrencies(table, AMOUNTS, options);
  const amount = (field: (typeof AMOUNTS)[number], cell: Cell): string => {
    if (NEGATIVE.test(String(cell))) throw new InvalidError(`is negative: ${IF_NEGATIVE[field]}`);
    return numbers.largeAmount(withoutCurrency(cell));
  };
  const reader = new RowReader<Values>(
    OPENING_FIELDS,
    {
      advertiser_external_id: readExternalId,
      balance: (cell) => amount('balance', cell),
      number: (cell) => readWords(readIdentifier(cell)),
      issued_on: (cell) => times.dayAtAnyTime(cell),
      due_on: (cell) => times.dayAtAnyTime(cell),
      amount_due: (cell) => amount('amount_due', cell),
      currency: (cell) => parseCurrency(readKeyword(cell)),
      status: readKeyword,
    },
    options,
  );

  return (cells) => {
    const row = reader.read(cells);
    if (typeof row === 'string') return row;
    const item = toItem(row, cells, hasNumbers);
    if (typeof item === 'string') return item;
    const named = row.currency === undefined ? [] : [{ sign: row.currency, where: 'the row' }];
    return {
      ...item,
      advertiserExternalId: required(row.advertiser_external_id, 'an advertiser'),
      currencies: [...named, ...(currencies.of(cells) ?? [])],
    };
  };
}

function assertAmountIsClear({ format }: TableFile<OpeningField>, options: FileOptions): void {
  const { used, ignored } = format.columns;
  if (!AMOUNTS.some((field) => used.has(field) || options.set?.get(field))) {
    throw new UnreadableFileError(
      'Nothing was imported. There is no column for amount_due or balance: name it with --map amount_due=COLUMN for invoices, or --map balance=COLUMN for prepaid money',
    );
  }
  const remaining = ignored.find((column) => AMOUNT_REMAINING.test(column));
  if (remaining !== undefined && used.has('amount_due') && !options.map?.has('amount_due')) {
    throw new UnreadableFileError(
      `Nothing was imported. The column ${quoted(remaining)} may be what is still to pay: name the right one with --map amount_due=COLUMN`,
    );
  }
}

/** Many other systems write a debt as a positive balance, and prepaid money as a negative one. */
function assertBalancesOnOneSide({ firstRows }: TableFile<OpeningField>): void {
  const negative = firstRows.find(
    (row) =>
      row.problem === undefined &&
      row.cells.number === undefined &&
      NEGATIVE.test(String(row.cells.balance ?? '')) &&
      /[1-9]/.test(String(row.cells.balance)),
  );
  if (!negative) return;
  throw new UnreadableFileError(
    `Nothing was imported. The balance on line ${negative.line} is negative, so the positive ones may be debts. Keep only prepaid money, as positive amounts, and give debts as invoices`,
  );
}

function toItem(
  row: Partial<Values>,
  cells: Cells<OpeningField>,
  hasNumbers: boolean,
): Pick<OpeningRow, 'amount' | 'invoice'> | string {
  const { balance, number, issued_on: issuedOn, due_on: dueOn, amount_due: amount } = row;
  // Exports fill the other kind's column with zeros.
  const isPositive = (given: string | undefined): boolean => Number(given ?? 0) > 0;
  // A balance may have a date, but only an empty number tells it from an invoice then.
  const hasInvoiceDate =
    cells.due_on !== undefined || (cells.issued_on !== undefined && !hasNumbers);
  const isInvoice = number !== undefined || hasInvoiceDate || isPositive(amount);
  if (!isInvoice) return { amount: balance ?? null, invoice: null };
  if (isPositive(balance)) {
    return 'has both a balance and an invoice. A balance is prepaid money, and needs a row of its own. If that column is what is due, use --map amount_due=COLUMN';
  }
  if (isPositive(amount) && NOT_OPEN.test(row.status ?? '')) {
    return `status ${quoted(String(row.status))} says that nothing is due. Leave such invoices out, and check that amount_due is what is still to pay`;
  }
  if (number === undefined || issuedOn === undefined || dueOn === undefined || amount === undefined)
    return `${String(INVOICE_FIELDS.find((field) => row[field] === undefined))} is empty or missing`;
  return { amount, invoice: { number, issuedOn, dueOn } };
}
