import { ForwardMigration } from '../forward-migration';

export class AddSellerVersion1798761600170 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE seller ADD version integer NOT NULL DEFAULT 1;
    ALTER TABLE seller ALTER version DROP DEFAULT;
  `;
}
