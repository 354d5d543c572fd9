import {
  NotFoundError,
  optional,
  pageOf,
  type Id,
  type Page,
  type PageRequest,
} from '@adtill/kernel';
import { Database, firstRows, insertAll, seek, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { DeliveryStore } from '../application/deliveries/delivery.store';
import type { Attempt, Delivery, DeliveryStatus, Message } from '../domain/delivery';
import { deliveries, webhooks, type DeliveryRow } from './activity.table';

/** How long claims go on from the last one before they look at the head of the queue again. */
const RESUME_FOR_MS = 5_000;

@Injectable()
export class PgDeliveryStore implements DeliveryStore {
  private readonly deliveries = this.db.repository(deliveries);
  /**
   * When the last delivery claimed for each webhook was due. Sent ones stay in the index until a
   * vacuum, so in a backlog each claim from the head would pass more of them.
   */
  private readonly resumeFrom = new LRUCache<Id, Date>({
    max: 100,
    ttl: RESUME_FOR_MS,
    noUpdateTTL: true,
  });

  constructor(private readonly db: Database) {}

  async enqueue(given: readonly Delivery[]): Promise<void> {
    if (given.length === 0) return;
    await this.db.query(
      sql`${insertAll(deliveries, given.map(toRow))} ON CONFLICT (webhook_id, event_id) DO NOTHING`,
    );
  }

  async waitingWebhooks(now: Date): Promise<Id[]> {
    const rows = await this.db.query<{ id: Id }>(sql`
      SELECT id FROM ${webhooks} AS webhook, LATERAL (
        SELECT FROM ${deliveries} WHERE webhook_id = webhook.id AND next_attempt_at <= ${now}
        ORDER BY next_attempt_at ${firstRows(1)}) AS due
      WHERE enabled`);
    return rows.map(({ id }) => id);
  }

  async claim(webhookId: Id, limit: number, now: Date, until: Date): Promise<Delivery[]> {
    const from = this.resumeFrom.get(webhookId);
    const rows = await this.db.query<DeliveryRow & { was_due_at: Date }>(sql`
      WITH due AS (
        SELECT id, next_attempt_at AS was_due_at FROM ${deliveries}
        WHERE webhook_id = ${webhookId} AND next_attempt_at BETWEEN ${from ?? '-infinity'} AND ${now}
        ORDER BY next_attempt_at, id ${firstRows(limit)} FOR UPDATE SKIP LOCKED),
      claimed AS (
        UPDATE ${deliveries} SET next_attempt_at = ${until} WHERE id = ANY(ARRAY(SELECT id FROM due))
        RETURNING *)
      SELECT * FROM claimed JOIN due USING (id) ORDER BY was_due_at, id`);
    // Without a value, `set` deletes.
    this.resumeFrom.set(webhookId, rows[limit - 1]?.was_due_at);
    return from && rows.length === 0
      ? this.claim(webhookId, limit, now, until)
      : rows.map(toDelivery);
  }

  async lockPending(id: Id): Promise<Delivery | null> {
    const row = await this.deliveries.findOne({
      where: { id, status: 'pending' },
      lock: { mode: 'pessimistic_write' },
    });
    return optional(row, toDelivery);
  }

  async settle(delivery: Delivery): Promise<void> {
    await this.deliveries.update({ id: delivery.id }, toRow(delivery));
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

  async forgetFinishedBefore(instant: Date, limit: number): Promise<number> {
    const removed = await this.db.query(sql`
      DELETE FROM ${deliveries} WHERE id = ANY(ARRAY(
        SELECT id FROM ${deliveries} WHERE status <> 'pending' AND created_at < ${instant}
        ORDER BY created_at ${firstRows(limit)} FOR UPDATE SKIP LOCKED))
      RETURNING 1`);
    return removed.length;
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
