import {
  fromDecimal,
  optional,
  pageOf,
  required,
  toDecimal,
  type Id,
  type Money,
  type Month,
  type Page,
  type PageRequest,
} from '@adtill/kernel';
import { Database, insertAll, joinSql, sql, type Sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { JsonContains } from 'typeorm';
import { InvoiceStore, type InvoiceFilter } from '../application/invoice.store';
import {
  standingAt,
  type Invoice,
  type InvoiceKind,
  type InvoiceStatus,
  type Series,
  type StandingInvoice,
} from '../domain/invoice';
import type { LastNumbers } from '../domain/numbering';
import type { Settlement } from '../domain/settlement';
import {
  dues,
  invoices,
  toInvoice,
  toInvoiceRow,
  toSeriesKey,
  type InvoiceRow,
} from './invoice.table';
import { settlementQuery, toSettlement, type SettlementRow } from './settlement.query';

@Injectable()
export class PgInvoiceStore implements InvoiceStore {
  private readonly invoices = this.db.repository(invoices);

  constructor(private readonly db: Database) {}

  async add(invoice: Invoice): Promise<void> {
    await this.invoices.insert(toInvoiceRow(invoice));
  }

  async find(kind: InvoiceKind, id: Id, now: Date): Promise<StandingInvoice | null> {
    const [found] = await this.standing(sql`kind = ${kind} AND id = ${id}`, now);
    return found ?? null;
  }

  async findForMonth(advertiserId: Id, month: Month): Promise<Invoice | null> {
    return optional(
      await this.invoices.findOneBy({ advertiser_id: advertiserId, month, closes_month: true }),
      toInvoice,
    );
  }

  async notesOf(invoiceId: Id): Promise<Invoice[]> {
    return (await this.invoices.findBy({ invoice_id: invoiceId })).map(toInvoice);
  }

  async findDiscount(advertiserId: Id, reference: string): Promise<Invoice | null> {
    const credits = JsonContains({ reference, reversalId: null });
    const row = await this.invoices.findOneBy({ advertiser_id: advertiserId, credits });
    return optional(row, toInvoice);
  }

  async list(
    filter: InvoiceFilter,
    { after, order, limit }: PageRequest<Id>,
    now: Date,
  ): Promise<Page<StandingInvoice>> {
    const { kind, advertiserId, month, invoiceId, status } = filter;
    const conditions = [
      sql`kind = ${kind}`,
      advertiserId && sql`advertiser_id = ${advertiserId}`,
      month === null ? null : sql`month = ${month}`,
      invoiceId && sql`i.invoice_id = ${invoiceId}`,
      status && hasStatus(status, now),
      after && (order === 'asc' ? sql`id > ${after}` : sql`id < ${after}`),
    ].filter((condition) => condition !== null);
    const found = await this.standing(
      sql`${joinSql(conditions, ' AND ')} ORDER BY id ${order === 'asc' ? sql`ASC` : sql`DESC`} LIMIT ${limit + 1}`,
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

  async lastNumbers(kind: InvoiceKind, year: Series['year']): Promise<LastNumbers> {
    const [last] = await this.db.query<LastNumbers>(sql`
      SELECT (SELECT max(counter) FROM ${invoices} WHERE kind = ${kind}) AS counter,
        (SELECT max(serial) FROM ${invoices} WHERE kind = ${kind} AND series = ${toSeriesKey(year)}) AS serial`);
    return required(last, 'the last numbers’ one row');
  }

  hasNumber(number: string): Promise<boolean> {
    return this.invoices.existsBy({ number });
  }

  async settlementOf(advertiserId: Id): Promise<Settlement> {
    const [row] = await this.db.query<SettlementRow>(settlementQuery(advertiserId, null));
    return toSettlement(required(row, 'the settlement’s one row'));
  }

  async saveAmountsDue(amounts: ReadonlyMap<Id, Money>): Promise<void> {
    if (amounts.size === 0) return;
    const rows = Array.from(amounts, ([id, amount]) => ({
      invoice_id: id,
      amount_due: toDecimal(amount),
      overdue_noted: false,
    }));
    await this.db.query(sql`
      ${insertAll(dues, rows)} ON CONFLICT (invoice_id)
      DO UPDATE SET amount_due = excluded.amount_due WHERE present.amount_due <> excluded.amount_due`);
  }

  private async standing(where: Sql, now: Date): Promise<StandingInvoice[]> {
    const rows = await this.db.query<InvoiceRow & { amount_due: string | null }>(sql`
      SELECT i.*, amount_due FROM ${invoices} i LEFT JOIN ${dues} d ON d.invoice_id = i.id WHERE ${where}`);
    return rows.map((row) => standingAt(now, toInvoice(row), fromDecimal(row.amount_due ?? '0')));
  }
}

function hasStatus(status: InvoiceStatus, now: Date): Sql {
  if (status === 'paid') return sql`coalesce(amount_due, 0) = 0`;
  return sql`amount_due > 0 AND (overdue_at <= ${now}) = ${status === 'overdue'}`;
}
