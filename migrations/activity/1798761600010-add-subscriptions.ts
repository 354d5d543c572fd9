import { ForwardMigration } from '../forward-migration';
import { ADD_SUBSCRIPTIONS } from '../outbox';

export class AddActivitySubscriptions1798761600010 extends ForwardMigration {
  protected readonly statements = `
    ${ADD_SUBSCRIPTIONS}

    ALTER TABLE deliveries ADD event_id uuid;
    CREATE UNIQUE INDEX deliveries_of_event ON deliveries (webhook_id, event_id);
  `;
}
