import {
  ConflictError,
  NotFoundError,
  pageOf,
  type Id,
  type Page,
  type PageRequest,
} from '@adtill/kernel';
import { Database, seek, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { WebhookStore } from '../application/webhooks/webhook.store';
import type { Webhook } from '../domain/webhook';
import { webhooks, webhookStates, type WebhookRow, type WebhookStateRow } from './activity.table';

@Injectable()
export class PgWebhookStore implements WebhookStore {
  private readonly webhooks = this.db.repository(webhooks);
  private readonly webhookStates = this.db.repository(webhookStates);

  constructor(private readonly db: Database) {}

  async lockAndCount(): Promise<number> {
    await this.db.query(sql`LOCK TABLE ${webhooks} IN SHARE ROW EXCLUSIVE MODE`);
    return this.webhooks.count();
  }

  async add(webhook: Webhook): Promise<void> {
    if (await this.webhooks.existsBy({ id: webhook.id }))
      throw new ConflictError('id_taken', 'This webhook has been made already');
    await this.webhooks.insert(toRow(webhook));
  }

  async update(webhook: Webhook): Promise<void> {
    const { id, disabledReason, pausedUntil } = webhook;
    await this.webhooks.update({ id }, toRow(webhook));
    const state = { webhook_id: id, disabled_reason: disabledReason, paused_until: pausedUntil };
    await this.webhookStates.upsert(state, ['webhook_id']);
  }

  async remove(id: Id): Promise<void> {
    await this.webhooks.delete({ id });
  }

  async get(id: Id): Promise<Webhook> {
    return this.found(await this.webhooks.findBy({ id }));
  }

  async lock(id: Id): Promise<Webhook> {
    const lock = { mode: 'pessimistic_write' } as const;
    return this.found(await this.webhooks.find({ where: { id }, lock }));
  }

  async holdEnabled(): Promise<Webhook[]> {
    const lock = { mode: 'for_key_share' } as const;
    const rows = await this.webhooks.find({ where: { enabled: true }, order: { id: 'asc' }, lock });
    return this.withStates(rows);
  }

  async list(page: PageRequest<Id>): Promise<Page<Webhook>> {
    const rows = await this.webhooks.find(seek<WebhookRow>('id', page, {}));
    return pageOf(await this.withStates(rows), page.limit, ({ id }) => id);
  }

  private async found(rows: WebhookRow[]): Promise<Webhook> {
    const [webhook] = await this.withStates(rows);
    if (!webhook) throw new NotFoundError('webhook');
    return webhook;
  }

  /** Not a join, which after waiting for a lock would give the state from before the wait. */
  private async withStates(rows: WebhookRow[]): Promise<Webhook[]> {
    if (rows.length === 0) return [];
    const states = await this.webhookStates.findBy({ webhook_id: In(rows.map(({ id }) => id)) });
    const byId = new Map(states.map((state) => [state.webhook_id, state]));
    return rows.map((row) => toWebhook(row, byId.get(row.id)));
  }
}

function toRow(webhook: Webhook): WebhookRow {
  const { id, url, description, events, enabled, secret, version, createdAt } = webhook;
  return {
    id,
    url,
    description,
    events: [...events],
    enabled,
    secret,
    version,
    created_at: createdAt,
  };
}

function toWebhook({ created_at, ...same }: WebhookRow, state?: WebhookStateRow): Webhook {
  return {
    ...same,
    disabledReason: same.enabled ? null : (state?.disabled_reason ?? null),
    pausedUntil: state?.paused_until ?? null,
    createdAt: created_at,
  };
}
