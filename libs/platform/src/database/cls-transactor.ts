import { Transactor, type TransactionOptions } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { ClsService } from 'nestjs-cls';
import { currentAuthor } from '../actor';
import type { ClusterSnapshot } from '../citus/cluster-snapshot';
import { CANCELLABLE_READ } from './cancellable-read';
import type { Connection } from './connection';
import { Database } from './database';
import { halfDone } from './failures';
import { KeyedMutex, type MutexRequest } from './keyed-mutex';
import { LOCK_LIMIT, LockLimit } from './lock-limit';
import { LockWaits } from './lock-waits';
import { DatabaseSettings } from './settings';
import { TransactionScope } from './transaction-scope';

// A snapshot blocks no writer, and reading all the books may take long.
const NO_TIMEOUT = 'SET LOCAL statement_timeout = 0';
const BEGIN_SNAPSHOT = `SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; ${NO_TIMEOUT}`;

// One name does for all depths, because it always means the newest savepoint that has it.
const SAVEPOINT = 'SAVEPOINT nested';
const RELEASE = 'RELEASE nested';
const ROLL_BACK = `ROLLBACK TO nested; ${RELEASE}`;

@Injectable()
export class ClsTransactor implements Transactor {
  private readonly mutex = new KeyedMutex({ maxWaiting: 200, maxWaitMs: 10_000 });
  private readonly lockWaits = new LockWaits(this.settings);

  constructor(
    private readonly database: Database,
    private readonly settings: DatabaseSettings,
    private readonly cls: ClsService,
  ) {}

  run<T>(work: () => Promise<T>, options: TransactionOptions = {}): Promise<T> {
    const ambient = this.database.ambientScope;
    // A dry run can only be undone on its own if it has a savepoint.
    return ambient && !options.dryRun ? ambient.guard(work) : this.nested(work, options);
  }

  nested<T>(work: () => Promise<T>, options: TransactionOptions = {}): Promise<T> {
    const ambient = this.database.ambientScope;
    if (ambient) return ambient.exclusively(() => this.savepoint(ambient, work, options));
    const { queueKey, busyMessage, takesTurns, snapshot } = options;
    const once = (): Promise<T> => this.transaction(work, options);
    // Another service has set the limit. It holds a connection meanwhile, so this must not queue.
    if (LockLimit.current) return once();
    const run = takesTurns && !snapshot ? (): Promise<T> => this.lockWaits.run(once) : once;
    if (queueKey === undefined) return run();
    const request = busyMessage ? { key: queueKey, busyMessage } : advertiserQueue(queueKey);
    return this.mutex.take(request, run);
  }

  detached<T>(work: () => T): T {
    const store = {
      ...this.cls.get(),
      [this.database.scopeKey]: undefined,
      [CANCELLABLE_READ]: undefined,
      [LOCK_LIMIT]: undefined,
    };
    return this.cls.runWith(store, work);
  }

  private async transaction<T>(work: () => Promise<T>, options: TransactionOptions): Promise<T> {
    const transaction = { isDryRun: options.dryRun ?? false, hasWrittenElsewhere: false };
    const connection = await this.database.connect();
    try {
      const snapshot = await this.begin(connection, options);
      const result = await this.complete(
        new TransactionScope(connection, options.snapshot ?? false, transaction),
        work,
      );
      await snapshot?.assertIntact();
      await (options.dryRun ? connection.rollBack() : connection.commit());
      return result;
    } catch (error) {
      await connection.rollBack();
      throw transaction.hasWrittenElsewhere ? halfDone(error) : error;
    } finally {
      await connection.release();
    }
  }

  private async begin(
    connection: Connection,
    options: TransactionOptions,
  ): Promise<ClusterSnapshot | null> {
    if (options.snapshot && this.database.isDistributed) {
      const snapshot = await this.database.beginClusterSnapshot(connection);
      await connection.send(() => connection.query({ text: NO_TIMEOUT }));
      return snapshot;
    }
    if (options.snapshot) await connection.begin(BEGIN_SNAPSHOT);
    else await this.database.beginWriting(connection);
    return null;
  }

  private async savepoint<T>(
    parent: TransactionScope,
    work: () => Promise<T>,
    options: TransactionOptions,
  ): Promise<T> {
    const control = (text: string): Promise<unknown> =>
      parent.guard(() => parent.connection.send((connection) => connection.query({ text })));
    await control(SAVEPOINT);
    let result: T;
    try {
      result = await this.complete(
        new TransactionScope(parent.connection, parent.isSnapshot, parent.transaction),
        work,
      );
    } catch (error) {
      await control(ROLL_BACK);
      throw error;
    }
    await control(options.dryRun ? ROLL_BACK : RELEASE);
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

/**
 * An advertiser's own callers wait in a queue of their own, whichever advertiser they name. So they
 * hold one connection at most, and can crowd out neither a rival nor the operator.
 */
function advertiserQueue(named: string): MutexRequest {
  const { advertiserId: own } = currentAuthor();
  return {
    key: own ? `by ${own}` : named,
    busyMessage: 'Too many changes to this advertiser are waiting',
  };
}
