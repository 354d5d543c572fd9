import { isDeepStrictEqual } from 'node:util';
import {
  Clock,
  IdGenerator,
  Outbox,
  required,
  type Id,
  type IntegrationEvent,
  type NewEvent,
} from '@adtill/kernel';
import type { Provider } from '@nestjs/common';
import { currentAuthor } from '../actor';
import { Database } from '../database/database';
import { firstRows } from '../database/first-rows';
import { sql } from '../database/sql';
import { Meter } from '../telemetry';
import { EventFeed } from './event-feed';
import type { OutboxRow, OutboxTables } from './outbox.table';

type StoredEvent = Omit<IntegrationEvent, 'source'>;

/** Gives a context's module its `Outbox`. */
export function outboxProvider(tables: OutboxTables): Provider {
  return {
    provide: Outbox,
    inject: [Database, IdGenerator, Clock, Meter],
    useFactory: (db: Database, ids: IdGenerator, clock: Clock, meter: Meter) => {
      const outbox = new PgOutbox(tables, db, ids, clock);
      measureLag(outbox, meter);
      return outbox;
    },
  };
}

function measureLag(outbox: PgOutbox, meter: Meter): void {
  const { context } = outbox;
  // A scrape reads its gauges at the same time, so these two share one query.
  let reading: ReturnType<PgOutbox['lags']> | null = null;
  const readLags: PgOutbox['lags'] = () =>
    (reading ??= outbox.lags().finally(() => (reading = null)));
  const help = 'Age of the oldest event that has not been handled';
  meter.gauge({ name: 'adtill_outbox_lag_seconds', help, labels: ['context'] }, async () => {
    const lags = await readLags();
    return [{ value: Math.max(0, ...lags.map(({ seconds }) => seconds)), labels: { context } }];
  });
  meter.gauge(
    { name: 'adtill_subscriber_lag_seconds', help, labels: ['context', 'subscriber'] },
    async () =>
      (await readLags()).map(({ subscriber, seconds }) => ({
        value: seconds,
        labels: { context, subscriber },
      })),
  );
}

export class PgOutbox implements Outbox, EventFeed {
  private readonly outbox = this.tables[0];
  private readonly subscriptions = this.tables[1];
  readonly context = this.outbox.context;

  constructor(
    private readonly tables: OutboxTables,
    private readonly db: Database,
    private readonly ids: IdGenerator,
    private readonly clock: Clock,
  ) {}

  async record(given: NewEvent | readonly NewEvent[]): Promise<void> {
    const events = [given]
      .flat()
      .filter(({ before, after }) => before === null || !isDeepStrictEqual(before, after))
      .map((event) => this.toStored(event));
    if (events.length === 0) return;
    required(this.db.ambientScope, 'the transaction of the change that is recorded');
    await this.db.query(sql`
      INSERT INTO ${this.outbox} (subscriber, id, entry)
      SELECT subscriber, id, entry FROM unnest(
        ${events.map(({ id }) => id)}::uuid[],
        ${events.map(({ action }) => action)}::text[],
        ${events.map((event) => JSON.stringify(event))}::text[]
      ) AS event (id, action, entry)
      JOIN ${this.subscriptions} ON actions IS NULL OR action = ANY(actions)`);
  }

  async subscribe(subscriber: string, actions: readonly string[] | null): Promise<void> {
    await this.db.query(sql`
      INSERT INTO ${this.subscriptions} (subscriber, actions) VALUES (${subscriber}, ${actions})
      ON CONFLICT (subscriber) DO UPDATE SET actions = excluded.actions`);
  }

  async readEvents(subscriber: string, limit: number): Promise<IntegrationEvent[]> {
    const rows = await this.db.query<OutboxRow>(sql`
      SELECT entry FROM ${this.outbox}
      WHERE subscriber = ${subscriber} AND (postponed_until IS NULL OR postponed_until <= ${this.clock.now()})
      ORDER BY id ${firstRows(limit)}`);
    return rows.map(({ entry }) => ({
      ...(JSON.parse(entry) as StoredEvent),
      source: this.context,
    }));
  }

  async acknowledgeEvents(subscriber: string, ids: readonly Id[]): Promise<void> {
    const sorted = ids.toSorted();
    // Without the range, PostgreSQL may look for the ids in the whole backlog.
    await this.db.query(sql`
      DELETE FROM ${this.outbox}
      WHERE subscriber = ${subscriber} AND id BETWEEN ${sorted[0]} AND ${sorted.at(-1)} AND id = ANY(${ids})`);
  }

  async postponeEvents(subscriber: string, ids: readonly Id[], delayMs: number): Promise<void> {
    await this.db.query(sql`
      UPDATE ${this.outbox} SET postponed_until = ${new Date(this.clock.now().getTime() + delayMs)}
      WHERE subscriber = ${subscriber} AND id = ANY(${ids})`);
  }

  /** For each subscriber, the age of the oldest event that it has not handled. */
  async lags(): Promise<{ subscriber: string; seconds: number }[]> {
    const rows = await this.db.query<{ subscriber: string; entry: string | null }>(sql`
      SELECT subscriber, (SELECT entry FROM ${this.outbox} o WHERE o.subscriber = s.subscriber ORDER BY id LIMIT 1)
      FROM ${this.subscriptions} s`);
    const nowMs = this.clock.now().getTime();
    return rows.map(({ subscriber, entry }) => {
      const sinceMs = entry ? Date.parse((JSON.parse(entry) as StoredEvent).occurredAt) : nowMs;
      return { subscriber, seconds: Math.max(nowMs - sinceMs, 0) / 1000 };
    });
  }

  private toStored({ by = currentAuthor(), ...event }: NewEvent): StoredEvent {
    return {
      ...event,
      id: this.ids.next(),
      actor: by.actor,
      actorName: by.name ?? null,
      occurredAt: this.clock.now().toISOString(),
    };
  }
}
