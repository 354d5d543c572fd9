import { Transactor, type TransactionOptions } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { ClsService } from 'nestjs-cls';
import type { Connection } from './connection';
import { Database } from './database';
import { halfDone } from './failures';
import { READING } from './reading';
import { TransactionScope } from './transaction-scope';
import { Turns } from './turns';

// A snapshot blocks no writer, and reading all the books may take long.
const BEGIN_SNAPSHOT = `
  SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY;
  SET LOCAL statement_timeout = 0`;

@Injectable()
export class ClsTransactor extends Transactor {
  private readonly turns = new Turns({ maxWaiting: 200, maxWaitMs: 10_000 });

  constructor(
    private readonly database: Database,
    private readonly cls: ClsService,
  ) {
    super();
  }

  run<T>(work: () => Promise<T>, options: TransactionOptions = {}): Promise<T> {
    const ambient = this.database.ambientScope;
    // A dry run can only be undone on its own if it has a savepoint.
    return ambient && !options.dryRun ? ambient.guard(work) : this.nested(work, options);
  }

  nested<T>(work: () => Promise<T>, options: TransactionOptions = {}): Promise<T> {
    const ambient = this.database.ambientScope;
    if (ambient) return ambient.exclusively(() => this.savepoint(ambient, work, options));
    const { turn, busyMessage = 'Too many changes to this advertiser are waiting' } = options;
    if (turn === undefined) return this.transaction(work, options);
    return this.turns.take({ key: turn, busyMessage }, () => this.transaction(work, options));
  }

  detached<T>(work: () => T): T {
    const store = { ...this.cls.get(), [this.database.scopeKey]: undefined, [READING]: undefined };
    return this.cls.runWith(store, work);
  }

  private async transaction<T>(work: () => Promise<T>, options: TransactionOptions): Promise<T> {
    const transaction = { isDryRun: options.dryRun ?? false, hasWrittenElsewhere: false };
    const connection = await this.database.connect();
    try {
      await connection.send(begin);
      if (options.snapshot) await connection.send(({ runner }) => runner.query(BEGIN_SNAPSHOT));
      const result = await this.complete(
        new TransactionScope(connection, options.snapshot ?? false, transaction),
        work,
      );
      if (options.dryRun) await connection.send(rollBack);
      else await connection.send(commit, { commits: true });
      return result;
    } catch (error) {
      // Should this fail too, `release` closes the connection, which also rolls back.
      await connection.send(rollBack).catch(() => undefined);
      throw transaction.hasWrittenElsewhere ? halfDone(error) : error;
    } finally {
      await connection.release();
    }
  }

  private async savepoint<T>(
    parent: TransactionScope,
    work: () => Promise<T>,
    options: TransactionOptions,
  ): Promise<T> {
    const control = (step: typeof begin): Promise<void> =>
      parent.guard(() => parent.connection.send(step));
    await control(begin);
    let result: T;
    try {
      result = await this.complete(
        new TransactionScope(parent.connection, parent.isSnapshot, parent.transaction),
        work,
      );
    } catch (error) {
      await control(rollBack);
      throw error;
    }
    await control(options.dryRun ? rollBack : commit);
    return result;
  }

  private async complete<T>(scope: TransactionScope, work: () => Promise<T>): Promise<T> {
    let result: T;
    try {
      result = await this.within(scope, work);
    } finally {
      await scope.end();
    }
    scope.assertIntact();
    return result;
  }

  private within<T>(scope: TransactionScope, work: () => T): T {
    return this.cls.runWith({ ...this.cls.get(), [this.database.scopeKey]: scope }, work);
  }
}

// Inside a transaction, TypeORM turns these three into SAVEPOINT, RELEASE and ROLLBACK TO.
const begin = ({ runner }: Connection): Promise<void> => runner.startTransaction();
const commit = ({ runner }: Connection): Promise<void> => runner.commitTransaction();
const rollBack = ({ runner }: Connection): Promise<void> => runner.rollbackTransaction();
