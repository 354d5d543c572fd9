import {
  NotFoundError,
  optional,
  pageOf,
  type Id,
  type Page,
  type PageRequest,
} from '@adtill/kernel';
import { Database, insertAll, seek, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { In, LessThan, Not } from 'typeorm';
import { DeliveryStore } from '../application/deliveries/delivery.store';
import type { Attempt, Delivery, DeliveryStatus, Message } from '../domain/delivery';
import { deliveries, webhooks, type DeliveryRow } from './activity.table';
import { DeliveryQueue } from './delivery-queue';

@Injectable()
export class PgDeliveryStore implements DeliveryStore {
  private readonly deliveries = this.db.repository(deliveries);

  constructor(
    private readonly db: Database,
    private readonly queue: DeliveryQueue,
  ) {}

  async enqueue(given: readonly Delivery[]): Promise<void> {
    if (given.length === 0) return;
    const added = await this.db.query<DeliveryRow>(
      sql`${insertAll(deliveries, given.map(toRow))} ON CONFLICT (webhook_id, event_id) DO NOTHING RETURNING *`,
    );
    if (added.length > 0) await this.queue.add(added.map(toDelivery));
  }

  async waitingWebhooks(): Promise<Id[]> {
    const rows = await this.db.query<{ id: Id }>(sql`
      SELECT id FROM ${webhooks} AS webhook
      WHERE enabled AND EXISTS (
        SELECT FROM ${deliveries} WHERE webhook_id = webhook.id AND status = 'pending')`);
    return rows.map(({ id }) => id);
  }

  async claim(webhookId: Id, limit: number): Promise<Delivery[]> {
    const ids = await this.queue.claim(webhookId, limit);
    if (ids.length === 0) return [];
    const rows = await this.deliveries.find({ where: { id: In(ids) }, order: { id: 'asc' } });
    return rows.map(toDelivery);
  }

  releaseLapsedClaims(): Promise<void> {
    return this.queue.releaseLapsedClaims();
  }

  async lockPending(id: Id): Promise<Delivery | null> {
    const row = await this.deliveries.findOne({
      where: { id, status: 'pending' },
      lock: { mode: 'pessimistic_write' },
    });
    return optional(row, toDelivery);
  }

  async settle(delivery: Delivery): Promise<void> {
    const row = toRow(delivery);
    if (delivery.status === 'pending') row.next_attempt_at = await this.queue.postpone(delivery);
    else await this.queue.finish(delivery);
    await this.deliveries.update({ id: row.id }, row);
  }

  async get(webhookId: Id, id: Id): Promise<Delivery> {
    const row = await this.deliveries.findOneBy({ id, webhook_id: webhookId });
    if (!row) throw new NotFoundError('delivery');
    return toDelivery(row);
  }

  async list(
    webhookId: Id,
    status: DeliveryStatus | null,
    page: PageRequest<Id>,
  ): Promise<Page<Delivery>> {
    const rows = await this.deliveries.find(
      seek<DeliveryRow>('id', page, { webhook_id: webhookId, status }),
    );
    return pageOf(rows.map(toDelivery), page.limit, ({ id }) => id);
  }

  async forgetFinishedBefore(instant: Date): Promise<void> {
    await this.deliveries.delete({ created_at: LessThan(instant), status: Not('pending') });
  }
}

function toRow(delivery: Delivery): DeliveryRow {
  return {
    id: delivery.id,
    webhook_id: delivery.webhookId,
    event_id: delivery.eventId,
    message: JSON.stringify(delivery.message),
    status: delivery.status,
    attempts: JSON.stringify(delivery.attempts),
    next_attempt_at: delivery.nextAttemptAt,
    created_at: delivery.createdAt,
  };
}

function toDelivery(row: DeliveryRow): Delivery {
  return {
    id: row.id,
    webhookId: row.webhook_id,
    eventId: row.event_id,
    message: JSON.parse(row.message) as Message,
    status: row.status,
    attempts: JSON.parse(row.attempts) as Attempt[],
    nextAttemptAt: row.next_attempt_at,
    createdAt: row.created_at,
  };
}
