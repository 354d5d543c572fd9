import { ForwardMigration } from '../forward-migration';

export class IndexCatalogLists1798761600253 extends ForwardMigration {
  protected readonly statements = `
    CREATE INDEX campaigns_not_archived ON campaigns (id) WHERE status <> 'archived';
    CREATE INDEX campaigns_by_change ON campaigns (updated_at);
  `;
}
