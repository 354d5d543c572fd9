import { UnavailableError } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import type { QueryConfig } from 'pg';
import { Database } from './database';
import { DatabaseSettings } from './settings';
import { joinSql, sql, type Sql } from './sql';
import type { Table } from './table';

const REPLY_TIMEOUT_MS = 12 * 3_600_000;

/** Makes the room of deleted rows usable at once, with no lock that stops a write. */
@Injectable()
export class Vacuum {
  constructor(
    private readonly db: Database,
    private readonly settings: DatabaseSettings,
  ) {}

  /** If the database is too busy or away, the work is left to autovacuum. */
  async run(tables: readonly Pick<Table, 'entityIn'>[]): Promise<void> {
    const names = joinSql(
      tables.map((table) => sql`${table}`),
      ', ',
    );
    await this.send(sql`VACUUM (SKIP_LOCKED, TRUNCATE false) ${names}`).catch((error: unknown) => {
      if (!(error instanceof UnavailableError)) throw error;
    });
  }

  private async send(vacuum: Sql): Promise<void> {
    const statement: QueryConfig & { query_timeout: number } = {
      ...vacuum.render((context) => this.db.schemaOf(context)),
      query_timeout: REPLY_TIMEOUT_MS,
    };
    const connection = await this.db.connect();
    try {
      // VACUUM runs in no transaction, so the timeout is lifted for the connection, which is then
      // closed. A pooler in transaction mode would pass that setting on to others.
      if (this.settings.poolMode !== 'transaction')
        await connection.send(() => connection.query({ text: 'SET statement_timeout = 0' }));
      await connection.send(() => connection.query(statement));
    } finally {
      void connection.client.end();
      await connection.release();
    }
  }
}
