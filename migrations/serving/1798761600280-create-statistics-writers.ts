import { ForwardMigration } from '../forward-migration';

export class CreateStatisticsWriters1798761600280 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE statistics_writers (
      id uuid PRIMARY KEY,
      last_write bigint NOT NULL,
      day date NOT NULL
    );
  `;
}
