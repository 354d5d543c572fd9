import { ForwardMigration } from '../forward-migration';

export class CountLinesBeforeStart1798761600160 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE bank_statements ADD before_start integer NOT NULL DEFAULT 0;
    ALTER TABLE bank_statements ALTER before_start DROP DEFAULT;
  `;
}
