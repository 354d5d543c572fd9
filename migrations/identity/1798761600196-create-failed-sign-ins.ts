import { ForwardMigration } from '../forward-migration';

export class CreateFailedSignIns1798761600196 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE failed_sign_ins (
      subject text PRIMARY KEY,
      count integer NOT NULL,
      last_at timestamptz NOT NULL,
      report_at timestamptz NOT NULL
    );
  `;
}
