import { hash } from 'node:crypto';
import { entryOf, required } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { ClsService } from 'nestjs-cls';
import type { QueryConfig, QueryResultRow } from 'pg';
import { DataSource, type Repository } from 'typeorm';
import { ClusterSnapshot } from '../citus/cluster-snapshot';
import { CommitPauses } from '../citus/commit-pauses';
import { isDistributedIn } from '../citus/shard-probes';
import { setUpTransaction } from '../citus/transaction-settings';
import { Meter, Tracer } from '../telemetry';
import { AmbientQueryRunner } from './ambient-query-runner';
import { CANCELLABLE_READ, type CancellableRead } from './cancellable-read';
import { isPlainRead } from './cancellation';
import { Connection } from './connection';
import { poolOptions } from './data-source';
import { poolExhausted } from './failures';
import { LockLimit } from './lock-limit';
import {
  DISTRIBUTED,
  migrationCheck,
  outdatedBuild,
  type KnownMigrations,
} from './migration-check';
import { PoolMonitor } from './pool-monitor';
import { DatabaseSettings } from './settings';
import { Sql, sql } from './sql';
import { ContextStorage, type Table } from './table';
import type { TransactionScope } from './transaction-scope';
import { checkWritable } from './writable';

const LONG_REPLY_TIMEOUT_MS = 12 * 3_600_000;

export interface QueryOptions {
  /** Each connection plans it once. Not for a table that may outgrow that plan. */
  readonly prepare?: boolean;
  /** Replaces the usual statement timeout, for the rest of the transaction. */
  readonly timeoutMs?: number;
}

/** What stores talk to. A statement goes to the ambient transaction, or else to the pool. */
@Injectable()
export class Database {
  /** Where nestjs-cls keeps the ambient scope. All tenants share that storage, but not this key. */
  readonly scopeKey = Symbol('transaction scope');
  /** Whether `adtill distribute` has spread the large tables over a Citus cluster. */
  isDistributed = false;
  /** By the text, so that a name means the same in every process that may share a backend. */
  private readonly statementNames = new Map<string, string>();
  /** It gets its address in `open`, but stores take their repositories before that. */
  private readonly dataSource = new DataSource({ type: 'postgres' });
  private readonly manager = this.dataSource.createEntityManager(
    new AmbientQueryRunner(this.dataSource, (text, run) => this.send(text, run)),
  );
  private opened: { url: string; migrationCheck: string } | undefined;
  private readonly monitor: PoolMonitor;
  private readonly commitPauses = new CommitPauses();

  constructor(
    private readonly settings: DatabaseSettings,
    private readonly discovery: DiscoveryService,
    private readonly cls: ClsService,
    tracer: Tracer,
    meter: Meter,
  ) {
    this.monitor = new PoolMonitor('primary', tracer, meter);
    meter.gauge({ name: 'adtill_pool_size', help: 'Connections allowed' }, () => settings.poolSize);
  }

  /** TypeORM's own repository, whose statements join the ambient transaction. */
  repository<Row extends object>(table: Table<Row>): Repository<Row> {
    return this.manager.getRepository<Row>(table.entityName);
  }

  async query<Row extends QueryResultRow>(
    statement: Sql,
    { prepare, timeoutMs }: QueryOptions = {},
  ): Promise<Row[]> {
    const config: QueryConfig & { query_timeout?: number } = this.render(statement);
    // The next transaction may get a backend that has never seen the name.
    if (prepare && this.settings.poolMode !== 'transaction')
      config.name = entryOf(
        this.statementNames,
        config.text,
        () => `adtill_${hash('sha1', config.text)}`,
      );
    if (timeoutMs)
      await this.query(sql`SELECT set_config('statement_timeout', ${String(timeoutMs)}, true)`);
    if (timeoutMs || this.ambientScope?.isSnapshot) config.query_timeout = LONG_REPLY_TIMEOUT_MS;
    const result = await this.send(config.text, ({ client }) => client.query<Row>(config));
    return result.rows;
  }

  render(statement: Sql): QueryConfig {
    const layout = this.isDistributed ? 'distributed' : 'single';
    return statement.render((context) => this.schemaOf(context), layout);
  }

  /** The one place that names schemas. */
  schemaOf(context: string): string {
    const { tenant } = this.settings;
    return tenant === null ? context : `${tenant}_${context}`;
  }

  /** The storage of every context that is part of this process. */
  get storages(): ContextStorage[] {
    return this.discovery
      .getProviders()
      .map(({ instance }): unknown => instance)
      .filter((instance) => instance instanceof ContextStorage);
  }

  get knownMigrations(): KnownMigrations[] {
    return this.storages.map(({ context, migrations }) => ({
      schema: this.schemaOf(context),
      names: [...migrations.map(({ name }) => name), DISTRIBUTED],
    }));
  }

  /** The tables that can be distributed, which are all of one context. Null if it runs elsewhere. */
  get largeTables(): { schema: string; tables: ContextStorage['tables'] } | null {
    for (const storage of this.storages) {
      const tables = storage.tables.filter(({ distributedBy }) => distributedBy !== null);
      if (tables.length > 0) return { schema: this.schemaOf(storage.context), tables };
    }
    return null;
  }

  get url(): string {
    return required(this.opened, 'an open database').url;
  }

  get ambientScope(): TransactionScope | undefined {
    return this.cls.get<TransactionScope | undefined>(this.scopeKey);
  }

  async open(url: string): Promise<void> {
    const entities = this.storages.flatMap(({ context, tables }) =>
      tables.map((table) => table.entityIn(this.schemaOf(context))),
    );
    await this.dataSource
      .setOptions(poolOptions(url, entities, this.settings, 'primary'))
      .initialize();
    this.opened = { url, migrationCheck: migrationCheck(this.knownMigrations) };
    await this.detectLayout();
  }

  detectLayout(): Promise<void> {
    return this.send('SELECT', (connection) => this.detectLayoutOn(connection));
  }

  async close(): Promise<void> {
    if (this.dataSource.isInitialized) await this.dataSource.destroy();
  }

  async connect(): Promise<Connection> {
    required(this.opened, 'an open database');
    if (this.monitor.waiting >= this.settings.poolQueueLength) throw poolExhausted();
    return Connection.take(this.dataSource, this.monitor);
  }

  takesChanges(): Promise<boolean> {
    return this.send('SELECT', ({ client }) => checkWritable(client));
  }

  /** Every write comes after this, so a build never writes to a schema that is newer than itself. */
  async beginWriting(connection: Connection): Promise<void> {
    const { migrationCheck } = required(this.opened, 'an open database');
    const limit = LockLimit.current;
    const rows = await connection.begin<{ name: string }>(
      limit ? `${setLockTimeout(limit.ms)}; ${migrationCheck}` : migrationCheck,
    );
    const unknown = rows.map(({ name }) => name).filter((name) => name !== DISTRIBUTED);
    if (unknown.length > 0) throw outdatedBuild(unknown);
    if (rows.length > 0 && !this.isDistributed)
      await connection.send(() => this.detectLayoutOn(connection));
    if (this.isDistributed)
      await setUpTransaction(connection, limit?.ms ?? this.settings.lockTimeoutMs);
  }

  beginClusterSnapshot(connection: Connection): Promise<ClusterSnapshot> {
    const { schema } = required(this.largeTables, 'distributed tables');
    return ClusterSnapshot.begin(
      connection,
      schema,
      this.settings.lockTimeoutMs,
      this.commitPauses,
    );
  }

  /** The ambient transaction can then no longer be repeated, so it waits for locks in full. */
  async noteWrittenElsewhere(): Promise<void> {
    required(this.ambientScope, 'a transaction').transaction.hasWrittenElsewhere = true;
    const limit = LockLimit.current;
    limit?.lift();
    if (limit) await this.query(new Sql([setLockTimeout(this.settings.lockTimeoutMs)], []));
  }

  private async detectLayoutOn({ client }: Connection): Promise<void> {
    const { largeTables } = this;
    if (largeTables) this.isDistributed = await isDistributedIn(client, largeTables.schema);
  }

  /** A transaction that may write is never cancelled, not even in its reads. */
  private get hangUp(): AbortSignal | undefined {
    const read = this.cls.get<CancellableRead | undefined>(CANCELLABLE_READ);
    return read && this.ambientScope?.isSnapshot !== false ? read.hangUp : undefined;
  }

  /** Outside a transaction, a write gets one of its own. */
  private async send<T>(text: string, run: (connection: Connection) => Promise<T>): Promise<T> {
    const { hangUp, ambientScope } = this;
    const workOn = async (connection: Connection): Promise<T> => {
      const traced = (): Promise<T> => this.monitor.trace(text, () => run(connection));
      if (isPlainRead(text)) return connection.cancellable(hangUp, traced);
      if (!connection.isInTransaction) await this.beginWriting(connection);
      return traced();
    };
    if (ambientScope) return ambientScope.send(workOn);
    const connection = await this.connect();
    try {
      const result = await connection.send(workOn);
      if (connection.isInTransaction) await connection.commit();
      return result;
    } finally {
      await connection.rollBack();
      await connection.release();
    }
  }
}

function setLockTimeout(ms: number): string {
  return `SET LOCAL lock_timeout = ${ms}`;
}
