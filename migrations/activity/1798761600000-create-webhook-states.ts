import { ForwardMigration } from '../forward-migration';

/** Not columns of `webhooks`: release 0.1.0 cannot update a row there that has more columns. */
export class CreateWebhookStates1798761600000 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE webhook_states (
      webhook_id uuid PRIMARY KEY REFERENCES webhooks ON DELETE CASCADE,
      disabled_reason text,
      paused_until timestamptz
    );
  `;
}
