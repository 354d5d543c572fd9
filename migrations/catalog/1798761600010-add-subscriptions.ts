import { ForwardMigration } from '../forward-migration';
import { ADD_SUBSCRIPTIONS } from '../subscriptions';

export class AddCatalogSubscriptions1798761600010 extends ForwardMigration {
  protected readonly statements = ADD_SUBSCRIPTIONS;
}
