import { UnavailableError } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { Semaphore, withTimeout, type SemaphoreInterface } from 'async-mutex';
import type { QueryResultRow } from 'pg';
import type { Connection } from '../database/connection';
import { Database } from '../database/database';
import { DatabaseSettings } from '../database/settings';
import { sql, type Sql } from '../database/sql';

const BATCH_ROWS = 1_000;
const BEGIN_SNAPSHOT = 'SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY';

/**
 * The one way in which reports read. It joins no ambient transaction, and keeps to two small
 * shares of the pool, so that reports cannot starve charging, nor long exports the short reports.
 */
@Injectable()
export class ReportReader {
  private readonly shortReads: SemaphoreInterface;
  private readonly cursors: SemaphoreInterface;

  constructor(
    private readonly database: Database,
    { poolSize, reports }: DatabaseSettings,
  ) {
    const share = (): SemaphoreInterface =>
      withTimeout(
        new Semaphore(Math.max(1, Math.floor(poolSize / 5))),
        reports.turnTimeoutMs,
        new UnavailableError('busy', 'Too many reports are being read'),
      );
    this.shortReads = share();
    this.cursors = share();
  }

  /** For a statement that bounds its own result. */
  query<Row extends QueryResultRow>(statement: Sql): Promise<Row[]> {
    return this.shortReads.runExclusive(async () => {
      const connection = await this.connect();
      return this.send<Row>(connection, statement).finally(() => connection.release());
    });
  }

  /** Any number of rows, all of one moment. Each batch is read only when it is asked for. */
  async *batches<Row extends QueryResultRow>(statement: Sql): AsyncGenerator<Row[]> {
    if (this.cursors.isLocked()) {
      const rows = await this.query<Row>(sql`SELECT * FROM (${statement}) r LIMIT ${BATCH_ROWS}`);
      if (rows.length < BATCH_ROWS) {
        yield rows;
        return;
      }
    }
    const [, endTurn] = await this.cursors.acquire();
    let last: Row[];
    try {
      last = yield* this.fullBatches<Row>(statement);
    } finally {
      endTurn();
    }
    yield last;
  }

  /** Returns the last batch instead of yielding it, which frees the connection before it is sent. */
  private async *fullBatches<Row extends QueryResultRow>(
    statement: Sql,
  ): AsyncGenerator<Row[], Row[]> {
    const connection = await this.connect();
    try {
      await connection.send(({ runner }) => runner.startTransaction());
      await connection.send(({ runner }) => runner.query(BEGIN_SNAPSHOT));
      await this.send(connection, sql`DECLARE report NO SCROLL CURSOR FOR ${statement}`);
      for (;;) {
        const { rows } = await connection.send(({ client }) =>
          client.query<Row>(`FETCH ${BATCH_ROWS} FROM report`),
        );
        if (rows.length < BATCH_ROWS) return rows;
        yield rows;
      }
    } finally {
      // Should this fail, `release` closes the connection, which also rolls back.
      await connection.send(({ runner }) => runner.rollbackTransaction()).catch(() => undefined);
      await connection.release();
    }
  }

  private connect(): Promise<Connection> {
    return this.database.connect();
  }

  private async send<Row extends QueryResultRow>(
    connection: Connection,
    statement: Sql,
  ): Promise<Row[]> {
    const config = statement.render((context) => this.database.schemaOf(context));
    return (await connection.send(({ client }) => client.query<Row>(config))).rows;
  }
}
