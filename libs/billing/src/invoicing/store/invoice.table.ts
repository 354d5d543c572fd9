import { fromDecimal, minorUnit, toDecimal, type Day, type Id, type Month } from '@adtill/kernel';
import { Table } from '@adtill/platform';
import type { TaxCategory } from '../../ledger/domain/buyer';
import { accounts } from '../../ledger/store/account.table';
import type {
  Credited,
  Invoice,
  InvoiceKind,
  InvoiceLine,
  Party,
  Replaced,
} from '../domain/invoice';

type StoredLine = Omit<InvoiceLine, 'quantity' | 'promo' | 'amount'> &
  Record<'quantity' | 'promo' | 'amount', string>;

export interface InvoiceRow {
  id: Id;
  kind: InvoiceKind;
  counter: number;
  number: string;
  advertiser_id: Id;
  month: Month;
  closes_month: boolean;
  issued_on: Day;
  due_on: Day;
  overdue_at: Date;
  currency: string;
  /** What the amounts were rounded to. The SQL of `adtill verify` has no list of currencies. */
  minor_unit: string;
  seller: Party;
  buyer: Party;
  payment_instructions: string | null;
  tax_category: TaxCategory;
  tax_rate: string;
  lines: StoredLine[];
  subtotal: string;
  tax: string;
  total: string;
  written_off: string;
  due_at_issue: string;
  /** Of a credit note. */
  invoice_id: Id | null;
  credits: Omit<Credited, 'invoiceId' | 'replacementId'> | null;
  replacement_id: Id | null;
  /** Of a reissued invoice. */
  original_id: Id | null;
  replaces: Omit<Replaced, 'originalId'> | null;
}

/** Invoices and credit notes, each with all that its document shows. */
export const invoices = new Table<InvoiceRow>('billing', 'invoices', {
  columns: {
    id: { type: 'uuid', primary: true },
    kind: { type: 'text' },
    counter: { type: 'integer' },
    number: { type: 'text' },
    advertiser_id: { type: 'uuid', foreignKey: { target: accounts.entityName } },
    month: { type: 'text', collation: 'C' },
    closes_month: { type: 'boolean' },
    issued_on: { type: 'date' },
    due_on: { type: 'date' },
    overdue_at: { type: 'timestamptz' },
    currency: { type: 'text' },
    minor_unit: { type: 'numeric' },
    seller: { type: 'jsonb' },
    buyer: { type: 'jsonb' },
    payment_instructions: { type: 'text', nullable: true },
    tax_category: { type: 'text' },
    tax_rate: { type: 'numeric' },
    lines: { type: 'jsonb' },
    subtotal: { type: 'numeric' },
    tax: { type: 'numeric' },
    total: { type: 'numeric' },
    written_off: { type: 'numeric' },
    due_at_issue: { type: 'numeric' },
    invoice_id: { type: 'uuid', nullable: true },
    credits: { type: 'jsonb', nullable: true },
    replacement_id: { type: 'uuid', nullable: true },
    original_id: { type: 'uuid', nullable: true },
    replaces: { type: 'jsonb', nullable: true },
  },
  indices: [
    { name: 'invoices_counter', columns: ['kind', 'counter'], unique: true },
    {
      name: 'invoices_one_a_month',
      columns: ['advertiser_id', 'month'],
      unique: true,
      where: 'closes_month',
    },
    { name: 'invoices_of_advertiser', columns: ['advertiser_id', 'id'] },
    { name: 'invoices_credited', columns: ['invoice_id'], where: 'invoice_id IS NOT NULL' },
  ],
});

export function toInvoiceRow(invoice: Invoice): InvoiceRow {
  return {
    id: invoice.id,
    kind: invoice.kind,
    counter: invoice.counter,
    number: invoice.number,
    advertiser_id: invoice.advertiserId,
    month: invoice.month,
    closes_month: invoice.closesMonth,
    issued_on: invoice.issuedOn,
    due_on: invoice.dueOn,
    overdue_at: invoice.overdueAt,
    currency: invoice.currency,
    minor_unit: toDecimal(minorUnit(invoice.currency)),
    seller: invoice.seller,
    buyer: invoice.buyer,
    payment_instructions: invoice.paymentInstructions,
    tax_category: invoice.taxCategory,
    tax_rate: toDecimal(invoice.taxRate),
    lines: invoice.lines.map((line) => ({
      ...line,
      quantity: String(line.quantity),
      promo: toDecimal(line.promo),
      amount: toDecimal(line.amount),
    })),
    subtotal: toDecimal(invoice.subtotal),
    tax: toDecimal(invoice.tax),
    total: toDecimal(invoice.total),
    written_off: toDecimal(invoice.writtenOff),
    due_at_issue: toDecimal(invoice.dueAtIssue),
    ...toCreditsColumns(invoice.credits),
    ...toReplacesColumns(invoice.replaces),
  };
}

function toCreditsColumns(
  credited: Credited | null,
): Pick<InvoiceRow, 'invoice_id' | 'credits' | 'replacement_id'> {
  if (!credited) return { invoice_id: null, credits: null, replacement_id: null };
  const { invoiceId, replacementId, ...credits } = credited;
  return { invoice_id: invoiceId, credits, replacement_id: replacementId };
}

function toReplacesColumns(
  replaced: Replaced | null,
): Pick<InvoiceRow, 'original_id' | 'replaces'> {
  if (!replaced) return { original_id: null, replaces: null };
  const { originalId, ...replaces } = replaced;
  return { original_id: originalId, replaces };
}

export function toInvoice(row: InvoiceRow): Invoice {
  return {
    id: row.id,
    kind: row.kind,
    counter: row.counter,
    number: row.number,
    advertiserId: row.advertiser_id,
    month: row.month,
    closesMonth: row.closes_month,
    issuedOn: row.issued_on,
    dueOn: row.due_on,
    overdueAt: row.overdue_at,
    currency: row.currency,
    seller: row.seller,
    buyer: row.buyer,
    paymentInstructions: row.payment_instructions,
    taxCategory: row.tax_category,
    taxRate: fromDecimal(row.tax_rate),
    lines: row.lines.map((line) => ({
      ...line,
      quantity: BigInt(line.quantity),
      promo: fromDecimal(line.promo),
      amount: fromDecimal(line.amount),
    })),
    subtotal: fromDecimal(row.subtotal),
    tax: fromDecimal(row.tax),
    total: fromDecimal(row.total),
    writtenOff: fromDecimal(row.written_off),
    dueAtIssue: fromDecimal(row.due_at_issue),
    credits: row.invoice_id &&
      row.credits && {
        ...row.credits,
        invoiceId: row.invoice_id,
        replacementId: row.replacement_id,
      },
    replaces: row.original_id && row.replaces && { ...row.replaces, originalId: row.original_id },
  };
}
