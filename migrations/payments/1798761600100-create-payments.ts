import { ForwardMigration } from '../forward-migration';
import { ADD_SUBSCRIPTIONS } from '../subscriptions';

export class CreatePayments1798761600100 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE outbox (id uuid PRIMARY KEY, entry text NOT NULL);
    ${ADD_SUBSCRIPTIONS}
  `;
}
