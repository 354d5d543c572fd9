import { entryOf, required } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { ClsService } from 'nestjs-cls';
import type { QueryConfig, QueryResultRow } from 'pg';
import type { DataSource, Repository } from 'typeorm';
import { Connection } from './connection';
import { createDataSource } from './data-source';
import { poolExhausted } from './failures';
import { DatabaseSettings } from './settings';
import { sql, type Sql } from './sql';
import { ContextStorage, type Table } from './table';
import { TRANSACTION_SCOPE, type TransactionScope } from './transaction-scope';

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
  private readonly statementNames = new Map<string, string>();
  private opened: { url: string; dataSource: DataSource } | undefined;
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
    return this.send(({ runner }) => work(runner.manager.getRepository<Row>(table.entityName)));
  }

  async query<Row extends QueryResultRow>(
    statement: Sql,
    { prepare, timeoutMs }: QueryOptions = {},
  ): Promise<Row[]> {
    const config: QueryConfig & { query_timeout?: number } = statement.render((context) =>
      this.schemaOf(context),
    );
    if (prepare)
      config.name = entryOf(
        this.statementNames,
        config.text,
        () => `adtill_${this.statementNames.size}`,
      );
    if (timeoutMs)
      await this.query(sql`SELECT set_config('statement_timeout', ${String(timeoutMs)}, true)`);
    if (timeoutMs || this.ambientScope?.isSnapshot) config.query_timeout = LONG_REPLY_TIMEOUT_MS;
    const result = await this.send(({ client }) => client.query<Row>(config), config.text);
    return result.rows;
  }

  /** For a library that writes its own SQL. */
  execute(text: string, values?: unknown[]): Promise<{ rows: QueryResultRow[] }> {
    return this.send(({ client }) => client.query<QueryResultRow>(text, values), text);
  }

  /** The one place that names schemas. */
  schemaOf(context: string): string {
    return context;
  }

  /** The storage of every context that is part of this process. */
  get storages(): ContextStorage[] {
    return this.discovery
      .getProviders()
      .map(({ instance }): unknown => instance)
      .filter((instance) => instance instanceof ContextStorage);
  }

  get url(): string {
    return required(this.opened, 'an open database').url;
  }

  get ambientScope(): TransactionScope | undefined {
    return this.cls.get<TransactionScope | undefined>(TRANSACTION_SCOPE);
  }

  async open(url: string): Promise<void> {
    const entities = this.storages.flatMap(({ context, tables }) =>
      tables.map((table) => table.entityIn(this.schemaOf(context))),
    );
    this.opened = {
      url,
      dataSource: await createDataSource(url, entities, this.settings).initialize(),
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

  private async send<T>(work: (connection: Connection) => Promise<T>, text?: string): Promise<T> {
    const scope = this.ambientScope;
    if (scope) return scope.send(work);
    const connection = await this.connect();
    try {
      return await connection.send(work, { commits: true, text });
    } finally {
      await connection.release();
    }
  }
}
