import { fromDecimal, toValues, type Id } from '@adtill/kernel';
import { Database, sql, Sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { WriteOffStore } from '../application/write-off.store';
import type { WriteBack, WriteOff } from '../domain/write-off';
import { invoices } from './invoice.table';
import { writeBacks, writeOffs, type WriteBackRow, type WriteOffRow } from './write-off.table';

@Injectable()
export class PgWriteOffStore implements WriteOffStore {
  private readonly writeOffs = this.db.repository(writeOffs);
  private readonly writeBacks = this.db.repository(writeBacks);

  constructor(private readonly db: Database) {}

  async add(writeOff: WriteOff): Promise<void> {
    const { advertiserId, id, invoiceId, kind, reference, reason, amount, date } = writeOff;
    await this.writeOffs.insert({
      ...toValues({ advertiserId, id, invoiceId, kind, reference, reason, amount, date }),
      posting_number: String(writeOff.postingNumber),
      created_at: writeOff.createdAt,
    });
  }

  async addWriteBack({ postingNumber, ...writeBack }: WriteBack): Promise<void> {
    await this.writeBacks.insert({ ...toValues(writeBack), posting_number: String(postingNumber) });
  }

  async findByReference(advertiserId: Id, reference: string): Promise<WriteOff | null> {
    const [found] = await this.select(advertiserId, sql`o.reference = ${reference}`);
    return found ?? null;
  }

  hasAny(advertiserId: Id): Promise<boolean> {
    return this.writeOffs.existsBy({ advertiser_id: advertiserId });
  }

  ofInvoice(advertiserId: Id, invoiceId: Id): Promise<WriteOff[]> {
    return this.select(
      advertiserId,
      sql`coalesce(i.original_id, i.id) = (SELECT coalesce(original_id, id) FROM ${invoices} WHERE id = ${invoiceId})`,
    );
  }

  private async select(advertiserId: Id, where: Sql): Promise<WriteOff[]> {
    const rows = await this.db.query<WriteOffRow & { number: string; currency: string }>(sql`
      SELECT o.*, number, currency FROM ${writeOffs} o JOIN ${invoices} i ON i.id = o.invoice_id
      WHERE o.advertiser_id = ${advertiserId} AND ${where} ORDER BY posting_number`);
    if (rows.length === 0) return [];
    const backs = await this.writeBacks.find({
      where: { advertiser_id: advertiserId, write_off_id: In(rows.map(({ id }) => id)) },
      order: { posting_number: 'ASC' },
    });
    return rows.map((row) => ({
      id: row.id,
      advertiserId,
      invoiceId: row.invoice_id,
      invoiceNumber: row.number,
      currency: row.currency,
      kind: row.kind,
      reference: row.reference,
      reason: row.reason,
      amount: fromDecimal(row.amount),
      date: row.date,
      postingNumber: Number(row.posting_number),
      createdAt: row.created_at,
      writeBacks: backs.filter(({ write_off_id }) => write_off_id === row.id).map(toWriteBack),
    }));
  }
}

function toWriteBack(row: WriteBackRow): WriteBack {
  return {
    advertiserId: row.advertiser_id,
    postingNumber: Number(row.posting_number),
    writeOffId: row.write_off_id,
    cause: row.cause,
    causeId: row.cause_id,
    reason: row.reason,
    amount: fromDecimal(row.amount),
    date: row.date,
  };
}
