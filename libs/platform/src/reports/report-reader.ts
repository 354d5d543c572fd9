import { Retryer, UnavailableError } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { Semaphore, withTimeout, type SemaphoreInterface } from 'async-mutex';
import type { QueryConfig, QueryResultRow } from 'pg';
import { AbandonedError, CancellableRead } from '../database/cancellable-read';
import { Database } from '../database/database';
import { DatabaseSettings } from '../database/settings';
import { sql, type Sql } from '../database/sql';
import { Replica } from './replica';
import { ReportSession } from './report-session';

const BATCH_ROWS = 1_000;
const FETCH = `FETCH ${BATCH_ROWS} FROM report`;

/**
 * The one way in which reports read. It joins no ambient transaction, and keeps to two small
 * shares of the pool, so that reports cannot starve charging, nor long exports the short reports.
 * Its rows may come from the replica, so nothing may be decided by them.
 */
@Injectable()
export class ReportReader {
  private readonly shortReads: SemaphoreInterface;
  private readonly cursors: SemaphoreInterface;

  constructor(
    private readonly database: Database,
    private readonly replica: Replica,
    private readonly retryer: Retryer,
    { poolSize, reports }: DatabaseSettings,
  ) {
    const share = (): SemaphoreInterface =>
      withTimeout(
        new Semaphore(Math.max(1, Math.floor(poolSize / 5))),
        reports.waitTimeoutMs,
        new UnavailableError('busy', 'Too many reports are being read'),
      );
    this.shortReads = share();
    this.cursors = share();
  }

  /** For a statement that bounds its own result. */
  query<Row extends QueryResultRow>(statement: Sql): Promise<Row[]> {
    return this.readAll(statement, CancellableRead.current);
  }

  /** Any number of rows, all of one moment. Each batch is read only when it is asked for. */
  batches<Row extends QueryResultRow>(statement: Sql): AsyncGenerator<Row[]> {
    // Taken now, because a generator runs in the context of whoever asks for its next value.
    return this.readBatches(statement, CancellableRead.current);
  }

  private readAll<Row extends QueryResultRow>(
    statement: Sql,
    cancellable?: CancellableRead,
  ): Promise<Row[]> {
    return this.shortReads.runExclusive(async () => {
      const { session, rows } = await this.begin(statement, cancellable, (on) =>
        on.query<Row>(this.render(statement)),
      );
      await session.end();
      return rows;
    });
  }

  private async *readBatches<Row extends QueryResultRow>(
    statement: Sql,
    cancellable?: CancellableRead,
  ): AsyncGenerator<Row[]> {
    if (this.cursors.isLocked()) {
      const start = sql`SELECT * FROM (${statement}) r LIMIT ${BATCH_ROWS}`;
      const rows = await this.readAll<Row>(start, cancellable);
      if (rows.length < BATCH_ROWS) {
        yield rows;
        return;
      }
    }
    const [, releaseCursor] = await this.cursors.acquire();
    let last: Row[];
    try {
      last = yield* this.fullBatches<Row>(statement, cancellable);
    } finally {
      releaseCursor();
    }
    yield last;
  }

  /** Returns the last batch instead of yielding it, which frees the connection before it is sent. */
  private async *fullBatches<Row extends QueryResultRow>(
    statement: Sql,
    cancellable?: CancellableRead,
  ): AsyncGenerator<Row[], Row[]> {
    const { session, rows: first } = await this.begin(statement, cancellable, async (on) => {
      await on.query(this.render(sql`DECLARE report NO SCROLL CURSOR FOR ${statement}`));
      return on.query<Row>({ text: FETCH });
    });
    try {
      for (let rows = first; ; rows = await session.query<Row>({ text: FETCH })) {
        if (rows.length < BATCH_ROWS) return rows;
        yield rows;
      }
    } finally {
      await session.end();
    }
  }

  /** Chooses the server. Until its first rows are read, a report can still move to the primary. */
  private async begin<Row>(
    statement: Sql,
    cancellable: CancellableRead | undefined,
    readFirst: (session: ReportSession) => Promise<Row[]>,
  ): Promise<{ session: ReportSession; rows: Row[] }> {
    const start = async (
      session: ReportSession,
    ): Promise<{ session: ReportSession; rows: Row[] }> => {
      try {
        const rows = await readFirst(session);
        // Citus has read everything from its workers before it gives the first row.
        await session.assertIntact();
        return { session, rows };
      } catch (error) {
        await session.end();
        throw error;
      }
    };
    cancellable?.hangUp?.throwIfAborted();
    if (this.database.isDistributed && statement.namesDistributedTable) {
      // Never on a standby, which cannot share a moment with the workers.
      return this.retryer.run(async () =>
        start(
          await ReportSession.begin(await this.database.connect(), cancellable?.hangUp, (on) =>
            this.database.beginClusterSnapshot(on),
          ),
        ),
      );
    }
    const standby = cancellable && (await this.replica.begin(cancellable.hangUp));
    if (standby) {
      try {
        const started = await start(standby.session);
        cancellable.maxLagMs = Math.max(cancellable.maxLagMs, standby.maxLagMs);
        return started;
      } catch (error) {
        // What is too heavy for the standby must not be loaded on the primary.
        const isTooHeavy = error instanceof UnavailableError && error.code === 'busy';
        if (isTooHeavy || error instanceof AbandonedError) throw error;
        this.replica.rest(error);
      }
    }
    return start(await ReportSession.begin(await this.database.connect(), cancellable?.hangUp));
  }

  private render(statement: Sql): QueryConfig {
    return this.database.render(statement);
  }
}
