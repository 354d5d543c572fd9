import { ForwardMigration } from '../forward-migration';

export class AddUserVersions1798761600195 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE users ADD version integer NOT NULL DEFAULT 1;
  `;
}
