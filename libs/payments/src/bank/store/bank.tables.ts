import {
  fromDecimal,
  optional,
  searchTextOf,
  toDecimal,
  toValues,
  type AsValue,
  type Id,
} from '@adtill/kernel';
import { SEARCH_TEXT, Table } from '@adtill/platform';
import type { BankLine, Part } from '../domain/bank-line';
import type { ImportedStatement } from '../domain/imported-statement';

export const bankStatements = new Table<ImportedStatement>('payments', 'bank_statements', {
  columns: {
    id: { type: 'uuid', primary: true },
    name: { type: 'text' },
    format: { type: 'text' },
    firstDay: { name: 'first_day', type: 'date', nullable: true },
    lastDay: { name: 'last_day', type: 'date', nullable: true },
    booked: { type: 'integer' },
    recorded: { type: 'integer' },
    unmatched: { type: 'integer' },
    duplicates: { type: 'integer' },
    debits: { type: 'integer' },
    pending: { type: 'integer' },
    beforeStart: { name: 'before_start', type: 'integer' },
    createdAt: { name: 'created_at', type: 'timestamptz' },
  },
});

type Lists = 'names' | 'sightings' | 'suggestions';

/** Its lists are only ever read whole, so each is one JSON text. */
export type LineRow = AsValue<Omit<BankLine, Lists | 'parts' | 'updatedAt'>> &
  Record<Lists, string> & { search_text: string; updated_at: Date };

export const bankLines = new Table<LineRow>('payments', 'bank_lines', {
  columns: {
    id: { type: 'uuid', primary: true },
    statement_id: { type: 'uuid', foreignKey: { target: bankStatements.entityName } },
    layout: { type: 'text' },
    date: { type: 'date' },
    value_date: { type: 'date', nullable: true },
    amount: { type: 'numeric' },
    currency: { type: 'text' },
    text: { type: 'text' },
    details: { type: 'text' },
    counterparty: { type: 'text', nullable: true },
    account: { type: 'text', nullable: true },
    bank_id: { type: 'text', nullable: true },
    charges: { type: 'numeric', nullable: true },
    batch_total: { type: 'numeric', nullable: true },
    warning: { type: 'text', nullable: true },
    names: { type: 'text' },
    sightings: { type: 'text' },
    suggestions: { type: 'text' },
    status: { type: 'text' },
    doubt: { type: 'text', nullable: true },
    note: { type: 'text', nullable: true },
    duplicate_of: { type: 'uuid', nullable: true },
    search_text: SEARCH_TEXT,
    updated_at: { type: 'timestamptz' },
  },
  indices: [
    { name: 'bank_lines_by_date', columns: ['date'] },
    { name: 'bank_lines_by_status', columns: ['status', 'id'] },
    { name: 'bank_lines_by_doubt', columns: ['doubt', 'id'], where: 'doubt IS NOT NULL' },
    { name: 'bank_lines_by_statement', columns: ['statement_id', 'id'] },
  ],
});

export type PartRow = AsValue<Part> & { line_id: Id };

export const bankLineParts = new Table<PartRow>('payments', 'bank_line_parts', {
  columns: {
    advertiser_id: { type: 'uuid', primary: true },
    id: { type: 'uuid', primary: true },
    line_id: { type: 'uuid', foreignKey: { target: bankLines.entityName } },
    kind: { type: 'text' },
    invoice_id: { type: 'uuid', nullable: true },
    amount: { type: 'numeric' },
    payment_amount: { type: 'numeric' },
    payment_currency: { type: 'text' },
    payment_id: { type: 'uuid', nullable: true },
  },
  indices: [
    { name: 'bank_line_parts_by_line', columns: ['line_id'] },
    {
      name: 'bank_line_parts_payment',
      columns: ['advertiser_id', 'payment_id', 'kind'],
      unique: true,
    },
  ],
});

export const bankTables = [bankStatements, bankLines, bankLineParts];

/** Spelled out, because `toValues` is slow for the thousands of lines of one statement. */
export function toLineRow(line: BankLine): LineRow {
  const { id, layout, date, currency, text, details, counterparty, account } = line;
  return {
    ...{ id, layout, date, currency, text, details, counterparty, account },
    statement_id: line.statementId,
    value_date: line.valueDate,
    amount: toDecimal(line.amount),
    bank_id: line.bankId,
    charges: optional(line.charges, toDecimal),
    batch_total: optional(line.batchTotal, toDecimal),
    warning: line.warning,
    names: JSON.stringify(line.names),
    sightings: JSON.stringify(line.sightings),
    suggestions: JSON.stringify(line.suggestions),
    status: line.status,
    doubt: line.doubt,
    note: line.note,
    duplicate_of: line.duplicateOf,
    search_text: searchTextOf(line.counterparty, line.text),
    updated_at: line.updatedAt,
  };
}

export function toLine(row: LineRow, parts: readonly PartRow[]): BankLine {
  const { id, layout, date, currency, text, details, counterparty, account } = row;
  return {
    ...{ id, layout, date, currency, text, details, counterparty, account },
    statementId: row.statement_id,
    valueDate: row.value_date,
    amount: fromDecimal(row.amount),
    bankId: row.bank_id,
    charges: optional(row.charges, fromDecimal),
    batchTotal: optional(row.batch_total, fromDecimal),
    warning: row.warning,
    names: JSON.parse(row.names) as BankLine['names'],
    sightings: JSON.parse(row.sightings) as BankLine['sightings'],
    suggestions: JSON.parse(row.suggestions) as BankLine['suggestions'],
    status: row.status,
    doubt: row.doubt,
    note: row.note,
    duplicateOf: row.duplicate_of,
    updatedAt: row.updated_at,
    parts: parts.map(toPart),
  };
}

export function toPartRows({ id, parts }: BankLine): PartRow[] {
  return parts.map((part) => ({ ...toValues(part), line_id: id }));
}

export function toPart(row: PartRow): Part {
  return {
    id: row.id,
    kind: row.kind,
    advertiserId: row.advertiser_id,
    invoiceId: row.invoice_id,
    amount: fromDecimal(row.amount),
    paymentAmount: fromDecimal(row.payment_amount),
    paymentCurrency: row.payment_currency,
    paymentId: row.payment_id,
  };
}
