import {
  formatMoney,
  fromDecimal,
  optional,
  pageOf,
  type Id,
  type Page,
  type PageRequest,
} from '@adtill/kernel';
import { Database, seek, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { writeOffs } from '../../invoicing/store/write-off.table';
import type { Movement, MovementKind } from '../../ledger/domain/movement';
import { accounts } from '../../ledger/store/account.table';
import {
  movements,
  toMovement,
  toMovementRow,
  type MovementRow,
} from '../../ledger/store/movement.table';
import type {
  CardMovement,
  PaymentFilter,
  RecordedPayment,
  RefundAndWriteOffCounts,
} from '../../payments.port';
import { MovementStore, type MovementFilter } from '../application/movement.store';

@Injectable()
export class PgMovementStore implements MovementStore {
  private readonly movements = this.db.repository(movements);

  constructor(private readonly db: Database) {}

  async add(movement: Movement): Promise<void> {
    await this.movements.insert(toMovementRow(movement));
  }

  async find(advertiserId: Id, kind: MovementKind, id: Id): Promise<Movement | null> {
    return optional(
      await this.movements.findOneBy({ advertiser_id: advertiserId, kind, id }),
      toMovement,
    );
  }

  async findByReferences(
    advertiserId: Id,
    kind: MovementKind,
    references: readonly string[],
  ): Promise<Movement[]> {
    if (references.length === 0) return [];
    const found = await this.movements.find({
      where: { advertiser_id: advertiserId, kind, reference: In(references) },
      order: { reference_use: 'ASC' },
    });
    return found.map(toMovement);
  }

  async findReplacements(advertiserId: Id, paymentIds: readonly Id[]): Promise<Movement[]> {
    if (paymentIds.length === 0) return [];
    const found = await this.movements.findBy({
      advertiser_id: advertiserId,
      replaces: In(paymentIds),
    });
    return found.map(toMovement);
  }

  async findAdjustments(advertiserId: Id, paymentIds: readonly Id[]): Promise<Movement[]> {
    if (paymentIds.length === 0) return [];
    const found = await this.movements.find({
      where: { advertiser_id: advertiserId, payment_id: In(paymentIds) },
      order: { posting_number: 'ASC' },
    });
    return found.map(toMovement);
  }

  hasCardPayments(advertiserId: Id): Promise<boolean> {
    return this.movements.existsBy({
      advertiser_id: advertiserId,
      kind: 'payment',
      channel: 'card',
    });
  }

  async listPayments({
    from,
    to,
    channel,
    advertiserIds,
    after,
    limit,
  }: PaymentFilter): Promise<RecordedPayment[]> {
    const rows = await this.db.query<RecordedPayment>(sql`
      SELECT id, advertiser_id AS "advertiserId", channel, amount, currency, reference, date AS "receivedOn",
        invoice_id AS "invoiceId",
        EXISTS (
          SELECT FROM ${movements} v
          WHERE (v.advertiser_id, v.kind, v.reference, v.reference_use) = (p.advertiser_id, 'void', p.reference, p.reference_use)
        ) AS "isVoided"
      FROM ${movements} p JOIN ${accounts} USING (advertiser_id)
      WHERE kind = 'payment' AND date BETWEEN ${from} AND ${to}
        ${channel ? sql`AND channel = ${channel}` : sql``} ${after ? sql`AND id > ${after}` : sql``}
        ${advertiserIds ? sql`AND advertiser_id = ANY(${advertiserIds}::uuid[])` : sql``}
      ORDER BY id LIMIT ${limit}`);
    return rows.map((row) => ({
      ...row,
      amount: formatMoney(fromDecimal(row.amount), row.currency),
    }));
  }

  listCardMovements(after: Id | null, limit: number): Promise<CardMovement[]> {
    return this.db.query<CardMovement>(sql`
      SELECT m.id, m.advertiser_id AS "advertiserId", m.kind, m.reference, m.amount, currency,
        coalesce(p.reference, m.reference) AS "paymentReference"
      FROM ${movements} m JOIN ${accounts} USING (advertiser_id)
        LEFT JOIN ${movements} p ON (p.advertiser_id, p.id) = (m.advertiser_id, m.payment_id)
      WHERE m.channel = 'card' AND (m.kind = 'payment' OR m.payment_id IS NOT NULL)
        ${after ? sql`AND m.id > ${after}` : sql``}
      ORDER BY m.id LIMIT ${limit}`);
  }

  countRefundsAndWriteOffs(advertiserIds: readonly Id[]): Promise<RefundAndWriteOffCounts[]> {
    return this.db.query<RefundAndWriteOffCounts>(sql`
      SELECT asked.id AS "advertiserId",
        (SELECT count(*) FROM ${movements} WHERE advertiser_id = asked.id AND kind = 'refund')::integer AS refunds,
        (SELECT count(*) FROM ${writeOffs} WHERE advertiser_id = asked.id)::integer AS "writeOffs"
      FROM unnest(${advertiserIds}::uuid[]) AS asked (id)`);
  }

  existFor(campaignId: Id): Promise<boolean> {
    return this.movements.existsBy({ campaign_id: campaignId });
  }

  async list(
    advertiserId: Id,
    filter: MovementFilter,
    page: PageRequest<Id>,
  ): Promise<Page<Movement>> {
    const found = await this.movements.find(
      seek<MovementRow>('id', page, { advertiser_id: advertiserId, ...filter }),
    );
    return pageOf(found.map(toMovement), page.limit, ({ id }) => id);
  }
}
