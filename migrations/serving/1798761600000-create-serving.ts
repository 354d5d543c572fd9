import { ForwardMigration } from '../forward-migration';
import { CREATE_OUTBOX } from '../outbox';

/** Release 0.1.0 kept the first two tables in billing's schema. Links depend on their rows. */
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
        ALTER TABLE visitor_clicks ADD other_clicks jsonb NOT NULL DEFAULT '{}';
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
        clicked_at timestamptz NOT NULL,
        other_clicks jsonb NOT NULL DEFAULT '{}'
      );
    END $$;

    CREATE TABLE auction_statistics (
      advertiser_id uuid NOT NULL,
      campaign_id uuid NOT NULL,
      item text COLLATE "C" NOT NULL,
      day date NOT NULL,
      won bigint NOT NULL,
      outbid bigint NOT NULL,
      held bigint NOT NULL,
      below_floor bigint NOT NULL,
      not_eligible bigint NOT NULL,
      estimated boolean NOT NULL,
      PRIMARY KEY (advertiser_id, campaign_id, item, day)
    ) WITH (fillfactor = 80);
    CREATE INDEX auction_statistics_by_day ON auction_statistics (day);

    CREATE TABLE statistics_writers (
      id uuid PRIMARY KEY,
      last_write bigint NOT NULL,
      day date NOT NULL
    );

    CREATE TABLE attributable_clicks (
      advertiser_id uuid NOT NULL,
      id text COLLATE "C" NOT NULL,
      visitor_hash text COLLATE "C" NOT NULL,
      item text COLLATE "C" NOT NULL,
      campaign_id uuid NOT NULL,
      currency text NOT NULL,
      revision integer NOT NULL,
      price numeric NOT NULL,
      placement text,
      served_at timestamptz NOT NULL,
      clicked_at timestamptz NOT NULL,
      PRIMARY KEY (advertiser_id, id)
    );
    CREATE INDEX attributable_clicks_visitor ON attributable_clicks (visitor_hash, item);
    CREATE INDEX attributable_clicks_age ON attributable_clicks (clicked_at);

    CREATE TABLE purchases (
      id text COLLATE "C" PRIMARY KEY,
      visitor_hash text COLLATE "C",
      currency text NOT NULL,
      stated_at timestamptz,
      occurred_at timestamptz NOT NULL,
      lines text NOT NULL
    );
    CREATE INDEX purchases_visitor ON purchases (visitor_hash, occurred_at) WHERE visitor_hash IS NOT NULL;
    CREATE INDEX purchases_age ON purchases (occurred_at) WHERE visitor_hash IS NOT NULL;

    CREATE TABLE purchase_returns (
      purchase_id text COLLATE "C" NOT NULL,
      reference text NOT NULL,
      lines integer[] NOT NULL,
      PRIMARY KEY (purchase_id, reference)
    );

    CREATE TABLE conversions (
      advertiser_id uuid NOT NULL,
      id text COLLATE "C" NOT NULL,
      campaign_id uuid NOT NULL,
      purchase_id text COLLATE "C" NOT NULL,
      line integer NOT NULL,
      clicked_at timestamptz NOT NULL,
      revision integer NOT NULL,
      price numeric NOT NULL,
      item text NOT NULL,
      placement text,
      value numeric,
      served_at timestamptz NOT NULL,
      occurred_at timestamptz NOT NULL,
      withdrawal text,
      retry_at timestamptz,
      PRIMARY KEY (advertiser_id, id)
    );
    CREATE INDEX conversions_purchase ON conversions (purchase_id);
    CREATE INDEX conversions_unbilled ON conversions (retry_at) WHERE retry_at IS NOT NULL;

    ${CREATE_OUTBOX}
  `;
}
