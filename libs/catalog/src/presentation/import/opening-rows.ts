import {
  NumberReader,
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
];

const AMOUNTS = ['balance', 'amount_due'] as const;
const INVOICE_FIELDS = ['number', 'issued_on', 'due_on', 'amount_due'] as const;
const NEGATIVE = /^\D{0,5}[-−–(]\D{0,5}\d|\d\s*(?:[-−–]|CR)$/i;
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
  if (!AMOUNTS.some((field) => table.format.columns.used.has(field) || options.set?.get(field))) {
    throw new UnreadableFileError(
      'Nothing was imported. There is no column for amount_due or balance: name it with --map amount_due=COLUMN for invoices, or --map balance=COLUMN for prepaid money',
    );
  }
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
      issued_on: (cell) => times.day(cell),
      due_on: (cell) => times.day(cell),
      amount_due: (cell) => amount('amount_due', cell),
      currency: (cell) => parseCurrency(readKeyword(cell)),
    },
    options,
  );

  return (cells) => {
    const row = reader.read(cells);
    if (typeof row === 'string') return row;
    const item = toItem(row, cells);
    if (typeof item === 'string') return item;
    const named = row.currency === undefined ? [] : [{ sign: row.currency, where: 'the row' }];
    return {
      ...item,
      advertiserExternalId: required(row.advertiser_external_id, 'an advertiser'),
      currencies: [...named, ...(currencies.of(cells) ?? [])],
    };
  };
}

function toItem(
  row: Partial<Values>,
  cells: Cells<OpeningField>,
): Pick<OpeningRow, 'amount' | 'invoice'> | string {
  const { balance, number, issued_on: issuedOn, due_on: dueOn, amount_due: amount } = row;
  // Exports fill the other kind's column with zeros.
  const isSome = (given: string | undefined): boolean => Number(given ?? 0) > 0;
  const isInvoice = number !== undefined || cells.due_on !== undefined || isSome(amount);
  if (!isInvoice) return { amount: balance ?? null, invoice: null };
  if (isSome(balance)) {
    return 'has both a balance and an invoice. A balance is prepaid money, and needs a row of its own. If that column is what is due, use --map amount_due=COLUMN';
  }
  if (number === undefined || issuedOn === undefined || dueOn === undefined || amount === undefined)
    return `${String(INVOICE_FIELDS.find((field) => row[field] === undefined))} is empty or missing`;
  return { amount, invoice: { number, issuedOn, dueOn } };
}
