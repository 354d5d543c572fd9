import { ForwardMigration } from '../forward-migration';

export class ExtendWebhooks1798761600002 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE webhooks ADD version integer NOT NULL DEFAULT 1;
    CREATE TABLE webhook_states (
      webhook_id uuid PRIMARY KEY REFERENCES webhooks ON DELETE CASCADE,
      disabled_reason text,
      paused_until timestamptz
    );

    DROP INDEX deliveries_pending, deliveries_age;
    ALTER TABLE deliveries ADD event_id uuid;
    -- Release 0.1.0 copied this time from pg-boss, and left it out if the job was missing.
    UPDATE deliveries SET next_attempt_at = created_at WHERE status = 'pending' AND next_attempt_at IS NULL;
    CREATE UNIQUE INDEX deliveries_of_event ON deliveries (webhook_id, event_id);
    CREATE INDEX deliveries_status ON deliveries (webhook_id, status, id);
    CREATE INDEX deliveries_due ON deliveries (webhook_id, next_attempt_at, id) WHERE next_attempt_at IS NOT NULL;
    CREATE INDEX deliveries_age ON deliveries (created_at) WHERE status <> 'pending';
  `;
}
