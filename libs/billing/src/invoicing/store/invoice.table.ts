import type { Day, Id, Month } from '@adtill/kernel';
import { sql, Table } from '@adtill/platform';
import type { Address } from '../../ledger/domain/address';
import type { TaxCategory } from '../../ledger/domain/tax';
import { accounts } from '../../ledger/store/account.table';
import type {
  BankAccount,
  Credited,
  InvoiceKind,
  InvoiceLine,
  Party,
  Replaced,
} from '../domain/invoice';

type StoredLine = Omit<InvoiceLine, 'quantity' | 'promo' | 'amount'> &
  Record<'quantity' | 'promo' | 'amount', string>;

/** A document never changes, so one of release 0.1.0 lacks the fields that came later. */
export type StoredParty = Omit<Party, 'address' | 'endpoint' | 'contact' | 'paymentReference'> &
  Partial<Pick<Party, 'endpoint' | 'contact' | 'paymentReference'>> & {
    address: (Omit<Address, 'street2'> & Partial<Address>) | null;
  };

export interface InvoiceRow {
  id: Id;
  kind: InvoiceKind;
  opening: boolean;
  counter: number;
  number: string;
  /** The year, or zero for the series that has none. */
  series: number;
  serial: number;
  number_pattern: string;
  advertiser_id: Id;
  month: Month;
  closes_month: boolean;
  issued_on: Day;
  due_on: Day;
  overdue_at: Date;
  currency: string;
  /** What the amounts were rounded to. The SQL of `adtill verify` has no list of currencies. */
  minor_unit: string;
  seller: StoredParty;
  buyer: StoredParty;
  buyer_reference: string | null;
  payment_instructions: string | null;
  bank_account: BankAccount | null;
  tax_category: TaxCategory;
  tax_rate: string;
  tax_exemption_reason: string | null;
  lines: StoredLine[];
  subtotal: string;
  tax: string;
  total: string;
  /** These four are null together. The amounts have their currency's decimals, for `adtill verify`. */
  seller_currency: string | null;
  exchange_rate: string | null;
  subtotal_in_seller_currency: string | null;
  tax_in_seller_currency: string | null;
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
    opening: { type: 'boolean' },
    counter: { type: 'integer' },
    number: { type: 'text' },
    series: { type: 'integer' },
    serial: { type: 'integer' },
    number_pattern: { type: 'text' },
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
    buyer_reference: { type: 'text', nullable: true },
    payment_instructions: { type: 'text', nullable: true },
    bank_account: { type: 'jsonb', nullable: true },
    tax_category: { type: 'text' },
    tax_rate: { type: 'numeric' },
    tax_exemption_reason: { type: 'text', nullable: true },
    lines: { type: 'jsonb' },
    subtotal: { type: 'numeric' },
    tax: { type: 'numeric' },
    total: { type: 'numeric' },
    seller_currency: { type: 'text', nullable: true },
    exchange_rate: { type: 'numeric', nullable: true },
    subtotal_in_seller_currency: { type: 'numeric', nullable: true },
    tax_in_seller_currency: { type: 'numeric', nullable: true },
    written_off: { type: 'numeric' },
    due_at_issue: { type: 'numeric' },
    invoice_id: { type: 'uuid', nullable: true },
    credits: { type: 'jsonb', nullable: true },
    replacement_id: { type: 'uuid', nullable: true },
    original_id: { type: 'uuid', nullable: true },
    replaces: { type: 'jsonb', nullable: true },
  },
  indices: [
    { name: 'invoices_counter', columns: ['kind', 'counter'], unique: true, where: 'NOT opening' },
    {
      name: 'invoices_serial',
      columns: ['kind', 'series', 'serial'],
      unique: true,
      where: 'NOT opening',
    },
    { name: 'invoices_number', columns: ['number', 'kind'], unique: true, where: 'NOT opening' },
    {
      name: 'invoices_one_a_month',
      columns: ['advertiser_id', 'month'],
      unique: true,
      where: 'closes_month',
    },
    { name: 'invoices_of_advertiser', columns: ['advertiser_id', 'id'] },
    // These two hold all that settling reads, since an advertiser's documents each lie on another page.
    {
      name: 'invoices_in_settling_order',
      columns: [
        ...['advertiser_id', 'counter', 'serial', 'issued_on', 'id'],
        ...['original_id', 'due_on', 'opening', 'number', 'total', 'written_off'],
      ],
      where: "kind = 'invoice'",
    },
    {
      name: 'credit_notes_to_settle',
      columns: ['advertiser_id', 'invoice_id', 'issued_on', 'total'],
      where: "kind = 'credit_note'",
    },
    { name: 'invoices_by_issue', columns: ['issued_on'] },
    { name: 'invoices_by_month', columns: ['month', 'id'] },
    { name: 'credit_notes', columns: ['id'], where: "kind = 'credit_note'" },
    { name: 'invoices_credited', columns: ['invoice_id'], where: 'invoice_id IS NOT NULL' },
  ],
});

/**
 * The order in which an advertiser's invoices are settled. Opening invoices have counter 0, so they
 * come first and by date, but each correction after the one that it corrects.
 */
export const OLDEST_FIRST = sql`counter, serial, issued_on, id`;
export const NEWEST_FIRST = sql`counter DESC, serial DESC, issued_on DESC, id DESC`;
