import { ForwardMigration } from '../forward-migration';

export class CreateActivity1798675200000 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE entries (
      id uuid PRIMARY KEY,
      source text NOT NULL,
      occurred_at timestamptz NOT NULL,
      actor text NOT NULL,
      actor_name text,
      action text NOT NULL,
      subject_type text NOT NULL,
      subject_id text NOT NULL,
      subject_name text,
      advertiser_id uuid,
      before json,
      after json
    );
    CREATE INDEX entries_advertiser ON entries (advertiser_id, id);
    CREATE INDEX entries_subject ON entries (subject_id, id);
    CREATE INDEX entries_actor ON entries (actor, id);
    CREATE INDEX entries_action ON entries (action, id);
    CREATE INDEX entries_time ON entries (occurred_at);

    CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN RAISE EXCEPTION 'The audit trail is append-only'; END $$;
    CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON entries
      FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

    CREATE TABLE webhooks (
      id uuid PRIMARY KEY,
      url text NOT NULL,
      description text,
      events text[] NOT NULL,
      enabled boolean NOT NULL,
      secret text NOT NULL,
      created_at timestamptz NOT NULL
    );

    CREATE TABLE deliveries (
      id uuid PRIMARY KEY,
      webhook_id uuid NOT NULL REFERENCES webhooks ON DELETE CASCADE,
      message text NOT NULL,
      status text NOT NULL,
      attempts text NOT NULL,
      next_attempt_at timestamptz,
      created_at timestamptz NOT NULL
    );
    CREATE INDEX deliveries_log ON deliveries (webhook_id, id);
    CREATE INDEX deliveries_pending ON deliveries (webhook_id) WHERE status = 'pending';
    CREATE INDEX deliveries_age ON deliveries (created_at);

    CREATE TABLE outbox (id uuid PRIMARY KEY, entry text NOT NULL);
  `;
}
