import { Injectable } from '@nestjs/common';
import type { QueryConfig } from 'pg';
import { Database } from './database';
import { DatabaseSettings } from './settings';
import { joinSql, sql } from './sql';
import type { Table } from './table';

const REPLY_TIMEOUT_MS = 12 * 3_600_000;

/** Makes the room of deleted rows usable at once, with no lock that stops a write. */
@Injectable()
export class Vacuum {
  constructor(
    private readonly db: Database,
    private readonly settings: DatabaseSettings,
  ) {}

  async run(tables: readonly Pick<Table, 'entityIn'>[]): Promise<void> {
    // There the statement timeout cannot be lifted, so the work is left to autovacuum.
    if (this.settings.poolMode === 'transaction') return;
    const names = joinSql(
      tables.map((table) => sql`${table}`),
      ', ',
    );
    const statement: QueryConfig & { query_timeout: number } = {
      ...sql`VACUUM (SKIP_LOCKED, TRUNCATE false) ${names}`.render((each) => this.db.schemaOf(each)),
      query_timeout: REPLY_TIMEOUT_MS,
    };
    // VACUUM runs in no transaction, so the timeout is lifted for the connection, which is then closed.
    const connection = await this.db.connect();
    try {
      await connection.send(() => connection.query({ text: 'SET statement_timeout = 0' }));
      await connection.send(() => connection.query(statement));
    } finally {
      void connection.client.end();
      await connection.release();
    }
  }
}
