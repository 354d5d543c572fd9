import { isDeepStrictEqual } from 'node:util';
import {
  Clock,
  IdGenerator,
  Outbox,
  OutboxFeed,
  required,
  type Change,
  type Id,
  type OutboxEntry,
} from '@adtill/kernel';
import type { Provider } from '@nestjs/common';
import { insertAll } from '../database/bulk';
import { Database } from '../database/database';
import { sql } from '../database/sql';
import { Table } from '../database/table';
import { Meter } from '../telemetry';
import { currentAuthor } from './actor';

const LAG = {
  name: 'adtill_outbox_lag_seconds',
  help: 'Age of the oldest change that has not reached the audit trail',
  labels: ['context'],
};

export interface OutboxRow {
  id: Id;
  /** An `OutboxEntry` as JSON. */
  entry: string;
}

export function outboxTable(context: string): Table<OutboxRow> {
  return new Table<OutboxRow>(context, 'outbox', {
    columns: { id: { type: 'uuid', primary: true }, entry: { type: 'text' } },
  });
}

/** Gives a context's module its `Outbox` and its `OutboxFeed`. */
export function outboxProviders(table: Table<OutboxRow>): Provider[] {
  return [
    {
      provide: Outbox,
      inject: [Database, IdGenerator, Clock, Meter],
      useFactory: (db: Database, ids: IdGenerator, clock: Clock, meter: Meter) =>
        new PgOutbox(table, db, ids, clock, meter),
    },
    { provide: OutboxFeed, useExisting: Outbox },
  ];
}

export class PgOutbox implements Outbox, OutboxFeed {
  constructor(
    private readonly table: Table<OutboxRow>,
    private readonly db: Database,
    private readonly ids: IdGenerator,
    private readonly clock: Clock,
    meter: Meter,
  ) {
    meter.gauge(LAG, async () => {
      const [oldest] = await this.readOutbox(1);
      const lagMs = oldest ? clock.now().getTime() - Date.parse(oldest.occurredAt) : 0;
      return [{ value: Math.max(lagMs, 0) / 1000, labels: { context: table.context } }];
    });
  }

  async record(changes: Change | readonly Change[]): Promise<void> {
    const rows = [changes]
      .flat()
      .filter(({ before, after }) => before === null || !isDeepStrictEqual(before, after))
      .map((change) => this.toRow(change));
    if (rows.length === 0) return;
    required(this.db.ambientScope, 'the transaction of the change that is recorded');
    await this.db.query(insertAll(this.table, rows));
  }

  async readOutbox(limit: number): Promise<OutboxEntry[]> {
    const rows = await this.db.query<OutboxRow>(
      sql`SELECT entry FROM ${this.table} ORDER BY id LIMIT ${limit}`,
    );
    return rows.map(({ entry }) => JSON.parse(entry) as OutboxEntry);
  }

  async acknowledgeOutbox(ids: readonly Id[]): Promise<void> {
    await this.db.query(sql`DELETE FROM ${this.table} WHERE id = ANY(${ids})`);
  }

  private toRow({ by = currentAuthor(), ...change }: Change): OutboxRow {
    const entry: OutboxEntry = {
      ...change,
      id: this.ids.next(),
      actor: by.actor,
      actorName: by.name ?? null,
      occurredAt: this.clock.now().toISOString(),
    };
    return { id: entry.id, entry: JSON.stringify(entry) };
  }
}
