import {
  fromDecimal,
  optional,
  pageOf,
  required,
  type Id,
  type Month,
  type Page,
  type PageRequest,
} from '@adtill/kernel';
import { allOf, Database, matching, seekOperators, sql, type Sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { In, JsonContains } from 'typeorm';
import { InvoiceStore, type InvoiceFilter, type StatusFilter } from '../application/invoice.store';
import type { CreditableInvoice } from '../domain/credit-note';
import {
  statusAt,
  type Invoice,
  type InvoiceKind,
  type Series,
  type StandingInvoice,
} from '../domain/invoice';
import type { LastNumbers } from '../domain/numbering';
import { dues, type DueRow } from './due.table';
import { toInvoice, toInvoiceRow, toSeriesKey } from './invoice-rows';
import { invoiceSearchTexts, toSearchTextRow } from './invoice-search-text.table';
import { invoices, type InvoiceRow } from './invoice.table';

type StandingRow = InvoiceRow &
  Pick<DueRow, 'amount_due' | 'settled_as'> & { replaced_by: Id | null };

/** A credit note has no dues. */
const SETTLED_AS = sql`coalesce(settled_as, 'paid')`;

/** Any but a voided opening invoice, whose number may have been the mistake. */
const HOLDS_ITS_NUMBER = sql`NOT (opening AND ${SETTLED_AS} = 'cancelled')`;

@Injectable()
export class PgInvoiceStore implements InvoiceStore {
  private readonly invoices = this.db.repository(invoices);
  private readonly searchTexts = this.db.repository(invoiceSearchTexts);

  constructor(private readonly db: Database) {}

  async add(...documents: Invoice[]): Promise<void> {
    await this.invoices.insert(documents.map(toInvoiceRow));
    await this.searchTexts.insert(documents.map(toSearchTextRow));
  }

  async find(kind: InvoiceKind, id: Id, now: Date): Promise<StandingInvoice | null> {
    const [found] = await this.standing(sql`kind = ${kind} AND id = ${id}`, now);
    return found ?? null;
  }

  findInvoices(ids: readonly Id[], now: Date): Promise<StandingInvoice[]> {
    return this.standing(sql`kind = 'invoice' AND id = ANY(${ids}::uuid[])`, now);
  }

  findBySearchKeys(keys: readonly string[], now: Date): Promise<StandingInvoice[]> {
    return this.standing(
      sql`kind = 'invoice' AND regexp_replace(number, '[^1-9]', '', 'g') = ANY(${keys}::text[]) AND ${HOLDS_ITS_NUMBER} ORDER BY id`,
      now,
    );
  }

  async findForMonth(advertiserId: Id, month: Month): Promise<Invoice | null> {
    const [row] = await this.db.query<InvoiceRow>(sql`
      SELECT i.* FROM ${invoices} first
      JOIN ${invoices} i ON i.advertiser_id = first.advertiser_id AND first.id IN (i.id, i.original_id)
      WHERE first.advertiser_id = ${advertiserId} AND first.month = ${month} AND first.closes_month
      ORDER BY i.counter DESC LIMIT 1`);
    return optional(row, toInvoice);
  }

  async notesOf(invoiceId: Id): Promise<Invoice[]> {
    const rows = await this.invoices.find({
      where: { invoice_id: invoiceId },
      order: { counter: 'ASC' },
    });
    return rows.map(toInvoice);
  }

  async toCreditable(invoice: Invoice): Promise<CreditableInvoice> {
    const [sums] = await this.db.query<Pick<InvoiceRow, 'subtotal' | 'tax'>>(sql`
      SELECT coalesce(sum(subtotal), 0) AS subtotal, coalesce(sum(tax), 0) AS tax
      FROM ${invoices} WHERE invoice_id = ${invoice.id}`);
    const { subtotal, tax } = required(sums, 'the sums');
    return { invoice, credited: { subtotal: fromDecimal(subtotal), tax: fromDecimal(tax) } };
  }

  async findNoteAmong(noteIds: readonly Id[], invoiceId: Id): Promise<Invoice | null> {
    const row = await this.invoices.findOneBy({ id: In(noteIds), invoice_id: invoiceId });
    return optional(row, toInvoice);
  }

  async findNoteByReference(advertiserId: Id, reference: string): Promise<Invoice | null> {
    const credits = JsonContains({ reference, reversalId: null });
    const row = await this.invoices.findOneBy({
      advertiser_id: advertiserId,
      kind: 'credit_note',
      credits,
    });
    return optional(row, toInvoice);
  }

  async list(
    filter: InvoiceFilter,
    { after, order, limit }: PageRequest<Id>,
    now: Date,
  ): Promise<Page<StandingInvoice>> {
    const { kind, advertiserId, month, invoiceId, status, number } = filter;
    const [beyond, direction] = seekOperators(order);
    const conditions = allOf(
      sql`kind = ${kind}`,
      advertiserId && isOf(advertiserId, status),
      month === null ? null : sql`month = ${month}`,
      invoiceId && sql`i.invoice_id = ${invoiceId}`,
      number === null ? null : sql`lower(number) = lower(${number})`,
      filter.reference === null ? null : sql`credits ->> 'reference' = ${filter.reference}`,
      optional(filter.search, hasText),
      status && hasStatus(status, now),
      after && sql`id ${beyond} ${after}`,
    );
    const found = await this.standing(
      sql`${conditions} ORDER BY id ${direction} LIMIT ${limit + 1}`,
      now,
    );
    return pageOf(found, limit, ({ invoice }) => invoice.id);
  }

  async takeNewlyOverdue(now: Date, limit: number): Promise<StandingInvoice[]> {
    // An invoice that a payment is settling right now is left for the next run.
    const marked = await this.db.query<{ invoice_id: Id }>(sql`
      WITH taken AS (
        SELECT d.invoice_id FROM ${dues} d JOIN ${invoices} i ON i.id = d.invoice_id
        WHERE NOT overdue_noted AND ${hasStatus('overdue', now)}
        LIMIT ${limit} FOR UPDATE OF d SKIP LOCKED)
      UPDATE ${dues} SET overdue_noted = true
      WHERE invoice_id IN (SELECT invoice_id FROM taken) RETURNING invoice_id`);
    if (marked.length === 0) return [];
    return this.standing(
      sql`id = ANY(${marked.map(({ invoice_id }) => invoice_id)}) ORDER BY id`,
      now,
    );
  }

  async countOverdue(advertiserId: Id | null, now: Date): Promise<number> {
    const [row] = await this.db.query<{ count: number }>(sql`
      SELECT count(*)::integer FROM ${invoices} i JOIN ${dues} d ON d.invoice_id = i.id
      WHERE ${hasStatus('overdue', now)} ${advertiserId ? sql`AND d.advertiser_id = ${advertiserId}` : sql``}`);
    return required(row, 'a count').count;
  }

  findOverdueSince(after: Date, through: Date, now: Date): Promise<StandingInvoice[]> {
    return this.standing(
      sql`NOT opening AND overdue_at > ${after} AND overdue_at <= ${through} AND ${hasStatus('overdue', now)} ORDER BY id`,
      now,
    );
  }

  async lastNumbers(kind: InvoiceKind, year: Series['year']): Promise<LastNumbers> {
    const [last] = await this.db.query<LastNumbers>(sql`
      SELECT (SELECT max(counter) FROM ${invoices} WHERE kind = ${kind} AND NOT opening) AS counter,
        (SELECT max(serial) FROM ${invoices} WHERE kind = ${kind} AND series = ${toSeriesKey(year)} AND NOT opening) AS serial`);
    return required(last, 'the last numbers’ one row');
  }

  async findByNumber(number: string): Promise<Invoice | null> {
    const [row] = await this.db.query<InvoiceRow>(sql`
      SELECT i.* FROM ${invoices} i LEFT JOIN ${dues} d ON d.invoice_id = i.id
      WHERE lower(number) = lower(${number}) AND ${HOLDS_ITS_NUMBER} LIMIT 1`);
    return optional(row, toInvoice);
  }

  async takenNumbers(numbers: readonly string[]): Promise<string[]> {
    const rows = await this.db.query<{ asked: string }>(sql`
      SELECT asked FROM unnest(${numbers}::text[]) asked, LATERAL (
        SELECT FROM ${invoices} i LEFT JOIN ${dues} d ON d.invoice_id = i.id
        WHERE lower(number) = lower(asked) AND ${HOLDS_ITS_NUMBER} LIMIT 1) holder`);
    return rows.map(({ asked }) => asked);
  }

  private async standing(where: Sql, now: Date): Promise<StandingInvoice[]> {
    const rows = await this.db.query<StandingRow>(sql`
      SELECT i.*, coalesce(amount_due, 0) AS amount_due, ${SETTLED_AS} AS settled_as,
        CASE WHEN NOT opening
          THEN (SELECT replacement_id FROM ${invoices} note WHERE note.invoice_id = i.id AND replacement_id IS NOT NULL)
          WHEN settled_as = 'cancelled'
          THEN (SELECT id FROM ${invoices} later WHERE later.advertiser_id = i.advertiser_id AND later.replaces ->> 'invoiceId' = i.id::text)
        END AS replaced_by
      FROM ${invoices} i LEFT JOIN ${dues} d ON d.invoice_id = i.id WHERE ${where}`);
    return rows.map((row) => {
      const invoice = toInvoice(row);
      const due = { amount: fromDecimal(row.amount_due), settledAs: row.settled_as };
      const status = statusAt(now, invoice, due);
      return { invoice, amountDue: due.amount, status, replacedBy: row.replaced_by };
    });
  }
}

function hasText(search: string): Sql {
  return sql`(i.advertiser_id, id) IN (
    SELECT advertiser_id, document_id FROM ${invoiceSearchTexts} WHERE ${matching(search, sql`document_id`)})`;
}

/** Unpaid invoices are found from the advertiser's dues, and so without passing those that are paid. */
function isOf(advertiserId: Id, status: StatusFilter | null): Sql {
  const isUnpaid = status === 'unpaid' || status === 'open' || status === 'overdue';
  return sql`${isUnpaid ? sql`d` : sql`i`}.advertiser_id = ${advertiserId}`;
}

function hasStatus(status: StatusFilter, now: Date): Sql {
  if (status === 'unpaid') return sql`amount_due > 0`;
  if (status === 'open' || status === 'overdue')
    return sql`amount_due > 0 AND (overdue_at <= ${now}) = ${status === 'overdue'}`;
  if (status !== 'paid') return sql`amount_due = 0 AND settled_as = ${status}`;
  return sql`coalesce(amount_due, 0) = 0 AND ${SETTLED_AS} = 'paid'`;
}
