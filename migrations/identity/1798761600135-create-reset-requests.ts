import { ForwardMigration } from '../forward-migration';

export class CreateResetRequests1798761600135 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE reset_requests (email text PRIMARY KEY);
  `;
}
