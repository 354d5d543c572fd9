import { ForwardMigration } from '../forward-migration';
import { ADD_SUBSCRIPTIONS } from '../outbox';

export class AddActivitySubscriptions1798761600001 extends ForwardMigration {
  protected readonly statements = ADD_SUBSCRIPTIONS;
}
