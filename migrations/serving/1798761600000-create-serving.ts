import { ForwardMigration } from '../forward-migration';
import { ADD_SUBSCRIPTIONS } from '../subscriptions';

/** Release 0.1.0 kept two of these tables in billing's schema. Links depend on their rows. */
export class CreateServing1798761600000 extends ForwardMigration {
  protected readonly statements = `
    DO $$
    DECLARE
      billing text := regexp_replace(current_schema(), 'serving$', 'billing');
      has_campaigns boolean;
    BEGIN
      IF to_regclass(format('%I.link_secrets', billing)) IS NOT NULL THEN
        -- That release would go on redirecting visitors without billing them. A pooler keeps idle connections.
        IF EXISTS (
          SELECT FROM pg_stat_activity
          WHERE datname = current_database() AND application_name ~ '^adtill( |$)'
            AND coalesce(state_change > now() - interval '5 seconds', true)
        ) THEN
          RAISE EXCEPTION 'Adtill 0.1.0 is still using this database. Stop every instance of it, wait five seconds, and migrate again';
        END IF;
        EXECUTE format('ALTER TABLE %I.link_secrets SET SCHEMA %I', billing, current_schema());
        EXECUTE format('ALTER TABLE %I.visitor_clicks SET SCHEMA %I', billing, current_schema());
        RETURN;
      END IF;

      -- A billing that is in use has had a serving elsewhere. New secrets would break its links.
      IF to_regclass(format('%I.campaigns', billing)) IS NOT NULL THEN
        EXECUTE format('SELECT EXISTS (SELECT FROM %I.campaigns)', billing) INTO has_campaigns;
        IF has_campaigns THEN
          RAISE EXCEPTION 'This database has billing, but not the secrets of its tracking links. Copy the schema % here too, or set ADTILL_SERVING_URL if serving runs elsewhere', current_schema();
        END IF;
      END IF;

      CREATE TABLE link_secrets (
        number integer PRIMARY KEY,
        secret bytea NOT NULL,
        fingerprint_key bytea NOT NULL,
        created_at timestamptz NOT NULL
      );
      CREATE TABLE visitor_clicks (
        fingerprint text COLLATE "C" PRIMARY KEY,
        event_id text NOT NULL,
        clicked_at timestamptz NOT NULL
      );
    END $$;

    ALTER TABLE visitor_clicks ADD other_clicks jsonb NOT NULL DEFAULT '{}';

    CREATE TABLE outbox (id uuid PRIMARY KEY, entry text NOT NULL);
    ${ADD_SUBSCRIPTIONS}
  `;
}
