import { ForwardMigration } from '../forward-migration';

export class CreateReceipts1798675200005 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE receipts (subject_id uuid PRIMARY KEY, id uuid NOT NULL, note text);
    CREATE INDEX receipts_open ON receipts (id) WHERE note IS NOT NULL;
  `;
}
