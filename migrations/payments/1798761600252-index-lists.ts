import { ForwardMigration } from '../forward-migration';

export class IndexPaymentsLists1798761600252 extends ForwardMigration {
  protected readonly statements = `
    CREATE INDEX card_payments_by_status ON card_payments (status, id);
    CREATE INDEX bank_lines_by_doubt ON bank_lines (doubt, id) WHERE doubt IS NOT NULL;
  `;
}
