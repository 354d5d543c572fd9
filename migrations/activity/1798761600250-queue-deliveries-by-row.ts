import { ForwardMigration } from '../forward-migration';

export class QueueDeliveriesByRow1798761600250 extends ForwardMigration {
  protected readonly statements = `
    -- Release 0.1.0 copied this time from pg-boss, and left it out if the job was missing.
    UPDATE deliveries SET next_attempt_at = created_at WHERE status = 'pending' AND next_attempt_at IS NULL;

    CREATE INDEX deliveries_due ON deliveries (webhook_id, next_attempt_at, id) WHERE next_attempt_at IS NOT NULL;
    DROP INDEX deliveries_age;
    CREATE INDEX deliveries_age ON deliveries (created_at) WHERE status <> 'pending';
  `;
}
