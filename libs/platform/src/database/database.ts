import { hash } from 'node:crypto';
import { entryOf, required } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { ClsService } from 'nestjs-cls';
import type { QueryConfig, QueryResultRow } from 'pg';
import type { DataSource, Repository } from 'typeorm';
import { CANCELLABLE_READ, type CancellableRead } from './cancellable-read';
import { isPlainRead } from './cancellation';
import { Connection, type AroundStatement } from './connection';
import { createDataSource } from './data-source';
import { poolExhausted } from './failures';
import { migrationCheck, outdatedBuild, type KnownMigrations } from './migration-check';
import { DatabaseSettings } from './settings';
import { sql, type Sql } from './sql';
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
  /** By the text, so that a name means the same in every process that may share a backend. */
  private readonly statementNames = new Map<string, string>();
  private opened: { url: string; dataSource: DataSource; migrationCheck: string } | undefined;
  private waiting = 0;

  constructor(
    private readonly settings: DatabaseSettings,
    private readonly discovery: DiscoveryService,
    private readonly cls: ClsService,
  ) {}

  /** Runs TypeORM's own methods on one table. */
  on<Row extends object, T>(
    table: Table<Row>,
    work: (repository: Repository<Row>) => Promise<T>,
  ): Promise<T> {
    return this.send((connection, around) =>
      connection.aroundStatements(around, () =>
        work(connection.runner.manager.getRepository<Row>(table.entityName)),
      ),
    );
  }

  async query<Row extends QueryResultRow>(
    statement: Sql,
    { prepare, timeoutMs }: QueryOptions = {},
  ): Promise<Row[]> {
    const config: QueryConfig & { query_timeout?: number } = statement.render((context) =>
      this.schemaOf(context),
    );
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
    const result = await this.send(({ client }, around) =>
      around(config.text, () => client.query<Row>(config)),
    );
    return result.rows;
  }

  /** For a library that writes its own SQL. */
  execute(text: string, values?: unknown[]): Promise<{ rows: QueryResultRow[] }> {
    return this.send(({ client }, around) =>
      around(text, () => client.query<QueryResultRow>(text, values)),
    );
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
      names: migrations.map(({ name }) => name),
    }));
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
    this.opened = {
      url,
      dataSource: await createDataSource(url, entities, this.settings, 'primary').initialize(),
      migrationCheck: migrationCheck(this.knownMigrations),
    };
  }

  async close(): Promise<void> {
    if (this.opened?.dataSource.isInitialized) await this.opened.dataSource.destroy();
  }

  async connect(): Promise<Connection> {
    const { dataSource } = required(this.opened, 'an open database');
    if (this.waiting >= this.settings.poolQueueLength) throw poolExhausted();
    this.waiting++;
    return Connection.take(dataSource).finally(() => this.waiting--);
  }

  takesChanges(): Promise<boolean> {
    return this.send(({ client }) => checkWritable(client));
  }

  /** Every write comes after this, so a build never writes to a schema that is newer than itself. */
  async beginWriting(connection: Connection): Promise<void> {
    const { migrationCheck } = required(this.opened, 'an open database');
    const unknown = await connection.begin<{ name: string }>(migrationCheck);
    if (unknown.length > 0) throw outdatedBuild(unknown.map(({ name }) => name));
  }

  /** A transaction that may write is never cancelled, not even in its reads. */
  private get hangUp(): AbortSignal | undefined {
    const read = this.cls.get<CancellableRead | undefined>(CANCELLABLE_READ);
    return read && this.ambientScope?.isSnapshot !== false ? read.hangUp : undefined;
  }

  /** Outside a transaction, a write gets one of its own. */
  private async send<T>(
    work: (connection: Connection, around: AroundStatement) => Promise<T>,
  ): Promise<T> {
    const { hangUp, ambientScope } = this;
    const workOn = (connection: Connection): Promise<T> =>
      work(connection, (text, run) => {
        if (isPlainRead(text)) return connection.cancellable(hangUp, run);
        return connection.isInTransaction ? run() : this.beginWriting(connection).then(run);
      });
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
