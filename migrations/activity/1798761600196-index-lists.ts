import { ForwardMigration } from '../forward-migration';

export class IndexLists1798761600196 extends ForwardMigration {
  protected readonly statements = `
    DROP INDEX entries_time;
    CREATE INDEX entries_time ON entries (occurred_at, id);
    CREATE INDEX entries_subject_type ON entries (subject_type, id);
    CREATE INDEX entries_advertiser_subject_type ON entries (advertiser_id, subject_type, id);
    CREATE INDEX entries_advertiser_action ON entries (advertiser_id, action, id);
    CREATE INDEX entries_advertiser_actor ON entries (advertiser_id, actor, id);
    CREATE INDEX entries_naming ON entries (subject_id, id)
      WHERE subject_type IN ('advertiser', 'campaign', 'invoice', 'credit_note', 'payment');

    CREATE TABLE actors (actor text PRIMARY KEY, name text NOT NULL, sources text[] NOT NULL);
    INSERT INTO actors
    SELECT actor, (SELECT actor_name FROM entries WHERE actor = named.actor AND actor_name IS NOT NULL ORDER BY id DESC LIMIT 1),
      array_agg(DISTINCT source)
    FROM entries AS named WHERE actor_name IS NOT NULL GROUP BY actor;

    DROP INDEX deliveries_pending;
    CREATE INDEX deliveries_status ON deliveries (webhook_id, status, id);
    CREATE INDEX emails_kind ON emails (kind, id);
  `;
}
