import { NotFoundError, pageOf, type Id, type Page, type PageRequest } from '@adtill/kernel';
import { Database, seek, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { WebhookStore } from '../application/webhooks/webhook.store';
import type { Webhook } from '../domain/webhook';
import { DeliveryQueue } from './delivery-queue';
import { webhooks, type WebhookRow } from './tables';

@Injectable()
export class PgWebhookStore extends WebhookStore {
  constructor(
    private readonly db: Database,
    private readonly queue: DeliveryQueue,
  ) {
    super();
  }

  async lockAndCount(): Promise<number> {
    await this.db.query(sql`LOCK TABLE ${webhooks} IN SHARE ROW EXCLUSIVE MODE`);
    return this.db.on(webhooks, (table) => table.count());
  }

  async add(webhook: Webhook): Promise<void> {
    await this.db.on(webhooks, (table) => table.insert(toRow(webhook)));
    await this.queue.open(webhook.id);
  }

  async update(webhook: Webhook): Promise<void> {
    await this.db.on(webhooks, (table) => table.update({ id: webhook.id }, toRow(webhook)));
  }

  async remove(id: Id): Promise<void> {
    await this.db.on(webhooks, (table) => table.delete({ id }));
    await this.queue.close(id);
  }

  async get(id: Id): Promise<Webhook> {
    return found(await this.db.query(sql`SELECT * FROM ${webhooks} WHERE id = ${id}`));
  }

  async lock(id: Id): Promise<Webhook> {
    return found(await this.db.query(sql`SELECT * FROM ${webhooks} WHERE id = ${id} FOR UPDATE`));
  }

  async holdEnabled(): Promise<Webhook[]> {
    const rows = await this.db.query<WebhookRow>(
      sql`SELECT * FROM ${webhooks} WHERE enabled ORDER BY id FOR KEY SHARE`,
    );
    return rows.map(toWebhook);
  }

  async list(page: PageRequest<Id>): Promise<Page<Webhook>> {
    const rows = await this.db.on(webhooks, (table) =>
      table.find(seek<WebhookRow>('id', page, {})),
    );
    return pageOf(rows.map(toWebhook), page.limit, ({ id }) => id);
  }
}

function found([row]: WebhookRow[]): Webhook {
  if (!row) throw new NotFoundError('webhook');
  return toWebhook(row);
}

function toRow({ createdAt, events, ...same }: Webhook): WebhookRow {
  return { ...same, events: [...events], created_at: createdAt };
}

function toWebhook({ created_at, ...same }: WebhookRow): Webhook {
  return { ...same, createdAt: created_at };
}
