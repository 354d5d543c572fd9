import type { DataSource } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver';
import { PostgresQueryRunner } from 'typeorm/driver/postgres/PostgresQueryRunner';
import type { Connection } from './connection';

type Query = PostgresQueryRunner['query'];

type SendStatement = <T>(text: string, run: (connection: Connection) => Promise<T>) => Promise<T>;

/** Has no connection of its own, so one repository serves whichever transaction is ambient. */
export class AmbientQueryRunner extends PostgresQueryRunner {
  /** Always, so that a repository never starts or commits a transaction by itself. */
  override isTransactionActive = true;

  constructor(
    dataSource: DataSource,
    private readonly send: SendStatement,
  ) {
    super(dataSource.driver as PostgresDriver, 'master');
  }

  override query(...args: Parameters<Query>): ReturnType<Query> {
    const runOn = ({ runner }: Connection): Promise<unknown> =>
      (runner as PostgresQueryRunner).query(...args);
    return this.send(args[0], runOn);
  }
}
