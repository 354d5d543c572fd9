SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA acme_activity;
CREATE SCHEMA acme_activity_queue;
CREATE SCHEMA acme_billing;
CREATE SCHEMA acme_catalog;
CREATE SCHEMA acme_identity;
CREATE SCHEMA activity;
CREATE SCHEMA activity_queue;
CREATE SCHEMA billing;
CREATE SCHEMA catalog;
CREATE SCHEMA globex_activity;
CREATE SCHEMA globex_activity_queue;
CREATE SCHEMA globex_billing;
CREATE SCHEMA globex_catalog;
CREATE SCHEMA globex_identity;
CREATE SCHEMA identity;
CREATE TYPE acme_activity_queue.job_state AS ENUM (
    'created',
    'retry',
    'active',
    'completed',
    'cancelled',
    'failed'
);
CREATE TYPE activity_queue.job_state AS ENUM (
    'created',
    'retry',
    'active',
    'completed',
    'cancelled',
    'failed'
);
CREATE TYPE globex_activity_queue.job_state AS ENUM (
    'created',
    'retry',
    'active',
    'completed',
    'cancelled',
    'failed'
);
CREATE FUNCTION acme_activity.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
      BEGIN RAISE EXCEPTION 'The audit trail is append-only'; END $$;
CREATE FUNCTION acme_activity_queue.create_queue(queue_name text, options json) RETURNS void
    LANGUAGE plpgsql
    AS $_$
    DECLARE
      table_name varchar := 'j' || encode(sha224(queue_name::bytea), 'hex');
      queue_created_on timestamptz;
    BEGIN
      WITH q as (
      INSERT INTO acme_activity_queue.queue (
        name,
        policy,
        retry_limit,
        retry_delay,
        retry_backoff,
        expire_seconds,
        retention_minutes,
        dead_letter,
        partition_name
      )
      VALUES (
        queue_name,
        options->>'policy',
        (options->>'retryLimit')::int,
        (options->>'retryDelay')::int,
        (options->>'retryBackoff')::bool,
        (options->>'expireInSeconds')::int,
        (options->>'retentionMinutes')::int,
        options->>'deadLetter',
        table_name
      )
      ON CONFLICT DO NOTHING
      RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;
      IF queue_created_on IS NULL THEN
        RETURN;
      END IF;
      EXECUTE format('CREATE TABLE acme_activity_queue.%I (LIKE acme_activity_queue.job INCLUDING DEFAULTS)', table_name);
      EXECUTE format('ALTER TABLE acme_activity_queue.%1$I ADD PRIMARY KEY (name, id)', table_name);
      EXECUTE format('ALTER TABLE acme_activity_queue.%1$I ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES acme_activity_queue.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', table_name);
      EXECUTE format('ALTER TABLE acme_activity_queue.%1$I ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES acme_activity_queue.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i1 ON acme_activity_queue.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''created'' AND policy = ''short''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i2 ON acme_activity_queue.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''active'' AND policy = ''singleton''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i3 ON acme_activity_queue.%1$I (name, state, COALESCE(singleton_key, '''')) WHERE state <= ''active'' AND policy = ''stately''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i4 ON acme_activity_queue.%1$I (name, singleton_on, COALESCE(singleton_key, '''')) WHERE state <> ''cancelled'' AND singleton_on IS NOT NULL', table_name);
      EXECUTE format('CREATE INDEX %1$s_i5 ON acme_activity_queue.%1$I (name, start_after) INCLUDE (priority, created_on, id) WHERE state < ''active''', table_name);
      EXECUTE format('ALTER TABLE acme_activity_queue.%I ADD CONSTRAINT cjc CHECK (name=%L)', table_name, queue_name);
      EXECUTE format('ALTER TABLE acme_activity_queue.job ATTACH PARTITION acme_activity_queue.%I FOR VALUES IN (%L)', table_name, queue_name);
    END;
    $_$;
CREATE FUNCTION acme_activity_queue.delete_queue(queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    DECLARE
      table_name varchar;
    BEGIN
      WITH deleted as (
        DELETE FROM acme_activity_queue.queue
        WHERE name = queue_name
        RETURNING partition_name
      )
      SELECT partition_name from deleted INTO table_name;
      EXECUTE format('DROP TABLE IF EXISTS acme_activity_queue.%I', table_name);
    END;
    $$;
CREATE FUNCTION acme_billing.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
    BEGIN
      RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
    END $$;
CREATE FUNCTION activity.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
      BEGIN RAISE EXCEPTION 'The audit trail is append-only'; END $$;
CREATE FUNCTION activity_queue.create_queue(queue_name text, options json) RETURNS void
    LANGUAGE plpgsql
    AS $_$
    DECLARE
      table_name varchar := 'j' || encode(sha224(queue_name::bytea), 'hex');
      queue_created_on timestamptz;
    BEGIN
      WITH q as (
      INSERT INTO activity_queue.queue (
        name,
        policy,
        retry_limit,
        retry_delay,
        retry_backoff,
        expire_seconds,
        retention_minutes,
        dead_letter,
        partition_name
      )
      VALUES (
        queue_name,
        options->>'policy',
        (options->>'retryLimit')::int,
        (options->>'retryDelay')::int,
        (options->>'retryBackoff')::bool,
        (options->>'expireInSeconds')::int,
        (options->>'retentionMinutes')::int,
        options->>'deadLetter',
        table_name
      )
      ON CONFLICT DO NOTHING
      RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;
      IF queue_created_on IS NULL THEN
        RETURN;
      END IF;
      EXECUTE format('CREATE TABLE activity_queue.%I (LIKE activity_queue.job INCLUDING DEFAULTS)', table_name);
      EXECUTE format('ALTER TABLE activity_queue.%1$I ADD PRIMARY KEY (name, id)', table_name);
      EXECUTE format('ALTER TABLE activity_queue.%1$I ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES activity_queue.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', table_name);
      EXECUTE format('ALTER TABLE activity_queue.%1$I ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES activity_queue.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i1 ON activity_queue.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''created'' AND policy = ''short''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i2 ON activity_queue.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''active'' AND policy = ''singleton''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i3 ON activity_queue.%1$I (name, state, COALESCE(singleton_key, '''')) WHERE state <= ''active'' AND policy = ''stately''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i4 ON activity_queue.%1$I (name, singleton_on, COALESCE(singleton_key, '''')) WHERE state <> ''cancelled'' AND singleton_on IS NOT NULL', table_name);
      EXECUTE format('CREATE INDEX %1$s_i5 ON activity_queue.%1$I (name, start_after) INCLUDE (priority, created_on, id) WHERE state < ''active''', table_name);
      EXECUTE format('ALTER TABLE activity_queue.%I ADD CONSTRAINT cjc CHECK (name=%L)', table_name, queue_name);
      EXECUTE format('ALTER TABLE activity_queue.job ATTACH PARTITION activity_queue.%I FOR VALUES IN (%L)', table_name, queue_name);
    END;
    $_$;
CREATE FUNCTION activity_queue.delete_queue(queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    DECLARE
      table_name varchar;
    BEGIN
      WITH deleted as (
        DELETE FROM activity_queue.queue
        WHERE name = queue_name
        RETURNING partition_name
      )
      SELECT partition_name from deleted INTO table_name;
      EXECUTE format('DROP TABLE IF EXISTS activity_queue.%I', table_name);
    END;
    $$;
CREATE FUNCTION billing.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
    BEGIN
      RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
    END $$;
CREATE FUNCTION globex_activity.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
      BEGIN RAISE EXCEPTION 'The audit trail is append-only'; END $$;
CREATE FUNCTION globex_activity_queue.create_queue(queue_name text, options json) RETURNS void
    LANGUAGE plpgsql
    AS $_$
    DECLARE
      table_name varchar := 'j' || encode(sha224(queue_name::bytea), 'hex');
      queue_created_on timestamptz;
    BEGIN
      WITH q as (
      INSERT INTO globex_activity_queue.queue (
        name,
        policy,
        retry_limit,
        retry_delay,
        retry_backoff,
        expire_seconds,
        retention_minutes,
        dead_letter,
        partition_name
      )
      VALUES (
        queue_name,
        options->>'policy',
        (options->>'retryLimit')::int,
        (options->>'retryDelay')::int,
        (options->>'retryBackoff')::bool,
        (options->>'expireInSeconds')::int,
        (options->>'retentionMinutes')::int,
        options->>'deadLetter',
        table_name
      )
      ON CONFLICT DO NOTHING
      RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;
      IF queue_created_on IS NULL THEN
        RETURN;
      END IF;
      EXECUTE format('CREATE TABLE globex_activity_queue.%I (LIKE globex_activity_queue.job INCLUDING DEFAULTS)', table_name);
      EXECUTE format('ALTER TABLE globex_activity_queue.%1$I ADD PRIMARY KEY (name, id)', table_name);
      EXECUTE format('ALTER TABLE globex_activity_queue.%1$I ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES globex_activity_queue.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', table_name);
      EXECUTE format('ALTER TABLE globex_activity_queue.%1$I ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES globex_activity_queue.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i1 ON globex_activity_queue.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''created'' AND policy = ''short''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i2 ON globex_activity_queue.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''active'' AND policy = ''singleton''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i3 ON globex_activity_queue.%1$I (name, state, COALESCE(singleton_key, '''')) WHERE state <= ''active'' AND policy = ''stately''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i4 ON globex_activity_queue.%1$I (name, singleton_on, COALESCE(singleton_key, '''')) WHERE state <> ''cancelled'' AND singleton_on IS NOT NULL', table_name);
      EXECUTE format('CREATE INDEX %1$s_i5 ON globex_activity_queue.%1$I (name, start_after) INCLUDE (priority, created_on, id) WHERE state < ''active''', table_name);
      EXECUTE format('ALTER TABLE globex_activity_queue.%I ADD CONSTRAINT cjc CHECK (name=%L)', table_name, queue_name);
      EXECUTE format('ALTER TABLE globex_activity_queue.job ATTACH PARTITION globex_activity_queue.%I FOR VALUES IN (%L)', table_name, queue_name);
    END;
    $_$;
CREATE FUNCTION globex_activity_queue.delete_queue(queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    DECLARE
      table_name varchar;
    BEGIN
      WITH deleted as (
        DELETE FROM globex_activity_queue.queue
        WHERE name = queue_name
        RETURNING partition_name
      )
      SELECT partition_name from deleted INTO table_name;
      EXECUTE format('DROP TABLE IF EXISTS globex_activity_queue.%I', table_name);
    END;
    $$;
CREATE FUNCTION globex_billing.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
    BEGIN
      RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
    END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE acme_activity.deliveries (
    id uuid NOT NULL,
    webhook_id uuid NOT NULL,
    message text NOT NULL,
    status text NOT NULL,
    attempts text NOT NULL,
    next_attempt_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE acme_activity.entries (
    id uuid NOT NULL,
    source text NOT NULL,
    occurred_at timestamp with time zone NOT NULL,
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
CREATE TABLE acme_activity.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);
CREATE SEQUENCE acme_activity.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE acme_activity.migrations_id_seq OWNED BY acme_activity.migrations.id;
CREATE TABLE acme_activity.outbox (
    id uuid NOT NULL,
    entry text NOT NULL
);
CREATE TABLE acme_activity.webhooks (
    id uuid NOT NULL,
    url text NOT NULL,
    description text,
    events text[] NOT NULL,
    enabled boolean NOT NULL,
    secret text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE acme_activity_queue.archive (
    id uuid NOT NULL,
    name text NOT NULL,
    priority integer NOT NULL,
    data jsonb,
    state acme_activity_queue.job_state NOT NULL,
    retry_limit integer NOT NULL,
    retry_count integer NOT NULL,
    retry_delay integer NOT NULL,
    retry_backoff boolean NOT NULL,
    start_after timestamp with time zone NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval NOT NULL,
    created_on timestamp with time zone NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    archived_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE acme_activity_queue.job (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state acme_activity_queue.job_state DEFAULT 'created'::acme_activity_queue.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text
)
PARTITION BY LIST (name);
CREATE TABLE acme_activity_queue.j55f58b2514e028865c9957121984ff64f9462507c3a25f1c34088712 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state acme_activity_queue.job_state DEFAULT 'created'::acme_activity_queue.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = '019cd79e-4600-7f2c-8b10-d34fd5a82382'::text))
);
CREATE TABLE acme_activity_queue.jc75151f63a5bd4a70c623c3b5578b8a43da225f847aa83bdfd0ef71b (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state acme_activity_queue.job_state DEFAULT 'created'::acme_activity_queue.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = '019bc119-0100-7e88-991b-01d409400ecc'::text))
);
CREATE TABLE acme_activity_queue.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);
CREATE SEQUENCE acme_activity_queue.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE acme_activity_queue.migrations_id_seq OWNED BY acme_activity_queue.migrations.id;
CREATE TABLE acme_activity_queue.queue (
    name text NOT NULL,
    policy text,
    retry_limit integer,
    retry_delay integer,
    retry_backoff boolean,
    expire_seconds integer,
    retention_minutes integer,
    dead_letter text,
    partition_name text,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE acme_activity_queue.schedule (
    name text NOT NULL,
    cron text NOT NULL,
    timezone text,
    data jsonb,
    options jsonb,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE acme_activity_queue.subscription (
    event text NOT NULL,
    name text NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE acme_activity_queue.version (
    version integer NOT NULL,
    maintained_on timestamp with time zone,
    cron_on timestamp with time zone,
    monitored_on timestamp with time zone
);
CREATE TABLE acme_billing.accounts (
    advertiser_id uuid NOT NULL,
    currency text NOT NULL,
    time_zone text NOT NULL,
    credit_limit numeric NOT NULL,
    tax_rate numeric NOT NULL,
    balance numeric NOT NULL,
    uninvoiced numeric NOT NULL,
    credit jsonb,
    closed_through text COLLATE pg_catalog."C",
    last_posting bigint NOT NULL,
    low_funds_threshold numeric,
    funds_peak numeric NOT NULL,
    funds_level text NOT NULL,
    deleted boolean NOT NULL
)
WITH (fillfactor='40');
CREATE TABLE acme_billing.buyers (
    advertiser_id uuid NOT NULL,
    name text NOT NULL,
    country text NOT NULL,
    legal_name text,
    tax_category text,
    tax_id text,
    address jsonb,
    billing_email text,
    payment_terms_days integer NOT NULL,
    version integer NOT NULL
);
CREATE TABLE acme_billing.campaigns (
    id uuid NOT NULL,
    advertiser_id uuid NOT NULL,
    pricing_model text NOT NULL,
    revision integer NOT NULL,
    revision_stamp uuid NOT NULL,
    spend_total numeric NOT NULL,
    absorbed_total numeric NOT NULL,
    deleted boolean NOT NULL
)
WITH (fillfactor='40');
CREATE TABLE acme_billing.daily_totals (
    campaign_id uuid NOT NULL,
    day date NOT NULL,
    billing_month text NOT NULL COLLATE pg_catalog."C",
    impressions bigint NOT NULL,
    clicks bigint NOT NULL,
    conversions bigint NOT NULL,
    units bigint NOT NULL,
    billed numeric NOT NULL,
    promo numeric NOT NULL,
    reversed numeric NOT NULL,
    absorbed numeric NOT NULL,
    sales numeric NOT NULL
)
WITH (fillfactor='50');
CREATE TABLE acme_billing.dues (
    invoice_id uuid NOT NULL,
    amount_due numeric NOT NULL,
    overdue_noted boolean NOT NULL
);
CREATE TABLE acme_billing.events (
    occurred_at timestamp with time zone NOT NULL,
    recorded_at timestamp with time zone NOT NULL,
    served_at timestamp with time zone,
    posting_number bigint,
    day date NOT NULL,
    revision integer NOT NULL,
    quantity integer NOT NULL,
    advertiser_id uuid NOT NULL,
    campaign_id uuid NOT NULL,
    time_given boolean NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    price numeric,
    billed numeric NOT NULL,
    absorbed numeric NOT NULL,
    reason text,
    item text,
    placement text,
    value numeric,
    promo numeric,
    late_month text COLLATE pg_catalog."C"
);
CREATE TABLE acme_billing.invoices (
    id uuid NOT NULL,
    kind text NOT NULL,
    counter integer NOT NULL,
    number text NOT NULL,
    advertiser_id uuid NOT NULL,
    month text NOT NULL COLLATE pg_catalog."C",
    closes_month boolean NOT NULL,
    issued_on date NOT NULL,
    due_on date NOT NULL,
    overdue_at timestamp with time zone NOT NULL,
    currency text NOT NULL,
    minor_unit numeric NOT NULL,
    seller jsonb NOT NULL,
    buyer jsonb NOT NULL,
    payment_instructions text,
    tax_category text NOT NULL,
    tax_rate numeric NOT NULL,
    lines jsonb NOT NULL,
    subtotal numeric NOT NULL,
    tax numeric NOT NULL,
    total numeric NOT NULL,
    written_off numeric NOT NULL,
    due_at_issue numeric NOT NULL,
    invoice_id uuid,
    credits jsonb
);
CREATE TABLE acme_billing.item_totals (
    campaign_id uuid NOT NULL,
    day date NOT NULL,
    item text NOT NULL COLLATE pg_catalog."C",
    placement text NOT NULL COLLATE pg_catalog."C",
    impressions bigint NOT NULL,
    clicks bigint NOT NULL,
    conversions bigint NOT NULL,
    units bigint NOT NULL,
    billed numeric NOT NULL,
    promo numeric NOT NULL,
    reversed numeric NOT NULL,
    absorbed numeric NOT NULL,
    sales numeric NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE acme_billing.link_secrets (
    number integer NOT NULL,
    secret bytea NOT NULL,
    fingerprint_key bytea NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE acme_billing.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);
CREATE SEQUENCE acme_billing.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE acme_billing.migrations_id_seq OWNED BY acme_billing.migrations.id;
CREATE TABLE acme_billing.movements (
    id uuid NOT NULL,
    advertiser_id uuid NOT NULL,
    kind text NOT NULL,
    reference text NOT NULL,
    amount numeric NOT NULL,
    date date NOT NULL,
    note text,
    invoice_id uuid,
    campaign_id uuid,
    expires_on date,
    posting_number bigint NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE acme_billing.outbox (
    id uuid NOT NULL,
    entry text NOT NULL
);
CREATE TABLE acme_billing.postings (
    advertiser_id uuid NOT NULL,
    number bigint NOT NULL,
    posted_at timestamp with time zone NOT NULL,
    counts_on date NOT NULL,
    campaign_id uuid,
    kind text NOT NULL,
    reference text NOT NULL,
    actor text NOT NULL,
    receivable numeric NOT NULL,
    bank numeric NOT NULL,
    revenue numeric NOT NULL,
    discounts numeric NOT NULL,
    rounding numeric NOT NULL,
    tax numeric NOT NULL,
    promo_credit numeric NOT NULL,
    promo_offset numeric NOT NULL,
    balance_after numeric NOT NULL,
    CONSTRAINT postings_balance CHECK (((((((((receivable + bank) + revenue) + discounts) + rounding) + tax) + promo_credit) + promo_offset) = (0)::numeric))
);
CREATE TABLE acme_billing.receipts (
    subject_id uuid NOT NULL,
    id uuid NOT NULL,
    note text
);
CREATE TABLE acme_billing.reversals (
    id uuid NOT NULL,
    advertiser_id uuid NOT NULL,
    reference text NOT NULL,
    reason text NOT NULL,
    selection jsonb NOT NULL,
    event_count integer NOT NULL,
    amount numeric NOT NULL,
    promo numeric NOT NULL,
    credit_note_ids uuid[] NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE acme_billing.reversed_events (
    advertiser_id uuid NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    reversal_id uuid NOT NULL
);
CREATE TABLE acme_billing.seller (
    id boolean NOT NULL,
    legal_name text NOT NULL,
    country text NOT NULL,
    tax_id text NOT NULL,
    address jsonb NOT NULL,
    payment_instructions text,
    invoice_prefix text NOT NULL,
    first_invoice_number integer NOT NULL,
    CONSTRAINT seller_is_one CHECK (id)
);
CREATE TABLE acme_billing.terms (
    campaign_id uuid NOT NULL,
    revision integer NOT NULL,
    effective_at timestamp with time zone NOT NULL,
    status text NOT NULL,
    name text NOT NULL,
    rate numeric NOT NULL,
    budget_total numeric,
    budget_daily numeric,
    starts_on date NOT NULL,
    ends_on date,
    pacing text NOT NULL,
    landing_url text,
    purchase_order text,
    external_id text
);
CREATE TABLE acme_billing.visitor_clicks (
    fingerprint text NOT NULL COLLATE pg_catalog."C",
    event_id text NOT NULL,
    clicked_at timestamp with time zone NOT NULL
);
CREATE TABLE acme_catalog.advertisers (
    id uuid NOT NULL,
    name text NOT NULL,
    country text NOT NULL,
    currency text NOT NULL,
    time_zone text NOT NULL,
    external_id text,
    version integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL
);
CREATE TABLE acme_catalog.campaigns (
    id uuid NOT NULL,
    advertiser_id uuid NOT NULL,
    currency text NOT NULL,
    pricing_model text NOT NULL,
    status text NOT NULL,
    name text NOT NULL,
    rate numeric NOT NULL,
    budget_total numeric,
    budget_daily numeric,
    starts_on date NOT NULL,
    ends_on date,
    pacing text NOT NULL,
    landing_url text,
    purchase_order text,
    external_id text,
    version integer NOT NULL,
    created_on date NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL
);
CREATE TABLE acme_catalog.floors (
    currency text NOT NULL,
    pricing_model text NOT NULL,
    rate numeric NOT NULL
);
CREATE TABLE acme_catalog.idempotency_keys (
    actor text NOT NULL,
    route text NOT NULL,
    key text NOT NULL,
    fingerprint text NOT NULL,
    answer json,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE acme_catalog.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);
CREATE SEQUENCE acme_catalog.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE acme_catalog.migrations_id_seq OWNED BY acme_catalog.migrations.id;
CREATE TABLE acme_catalog.outbox (
    id uuid NOT NULL,
    entry text NOT NULL
);
CREATE TABLE acme_identity.api_keys (
    id uuid NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    advertiser_id uuid,
    secret_hash text NOT NULL,
    hint text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone
);
CREATE TABLE acme_identity.links (
    token_hash text NOT NULL,
    user_id uuid,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE acme_identity.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);
CREATE SEQUENCE acme_identity.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE acme_identity.migrations_id_seq OWNED BY acme_identity.migrations.id;
CREATE TABLE acme_identity.outbox (
    id uuid NOT NULL,
    entry text NOT NULL
);
CREATE TABLE acme_identity.password_attempts (
    subject text NOT NULL,
    count integer NOT NULL,
    resets_at timestamp with time zone NOT NULL
);
CREATE TABLE acme_identity.sessions (
    token_hash text NOT NULL,
    user_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE acme_identity.users (
    id uuid NOT NULL,
    email text NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    advertiser_id uuid,
    password_hash text,
    created_at timestamp with time zone NOT NULL,
    removed_at timestamp with time zone
);
CREATE TABLE activity.deliveries (
    id uuid NOT NULL,
    webhook_id uuid NOT NULL,
    message text NOT NULL,
    status text NOT NULL,
    attempts text NOT NULL,
    next_attempt_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE activity.entries (
    id uuid NOT NULL,
    source text NOT NULL,
    occurred_at timestamp with time zone NOT NULL,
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
CREATE TABLE activity.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);
CREATE SEQUENCE activity.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE activity.migrations_id_seq OWNED BY activity.migrations.id;
CREATE TABLE activity.outbox (
    id uuid NOT NULL,
    entry text NOT NULL
);
CREATE TABLE activity.webhooks (
    id uuid NOT NULL,
    url text NOT NULL,
    description text,
    events text[] NOT NULL,
    enabled boolean NOT NULL,
    secret text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE activity_queue.archive (
    id uuid NOT NULL,
    name text NOT NULL,
    priority integer NOT NULL,
    data jsonb,
    state activity_queue.job_state NOT NULL,
    retry_limit integer NOT NULL,
    retry_count integer NOT NULL,
    retry_delay integer NOT NULL,
    retry_backoff boolean NOT NULL,
    start_after timestamp with time zone NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval NOT NULL,
    created_on timestamp with time zone NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    archived_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE activity_queue.job (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state activity_queue.job_state DEFAULT 'created'::activity_queue.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text
)
PARTITION BY LIST (name);
CREATE TABLE activity_queue.j85c20c02478f83fa8193eb352c1452ccdd06ce86a40908dfeaff269f (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state activity_queue.job_state DEFAULT 'created'::activity_queue.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = '019cd79e-4600-7a53-897f-6ed792c08f7e'::text))
);
CREATE TABLE activity_queue.ja8e084ec707c4fda0a30f8f0e90f0de9e2361d8c1facfeb79650e85b (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state activity_queue.job_state DEFAULT 'created'::activity_queue.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = '019bc119-0100-784f-a2c5-4d198ab4447d'::text))
);
CREATE TABLE activity_queue.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);
CREATE SEQUENCE activity_queue.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE activity_queue.migrations_id_seq OWNED BY activity_queue.migrations.id;
CREATE TABLE activity_queue.queue (
    name text NOT NULL,
    policy text,
    retry_limit integer,
    retry_delay integer,
    retry_backoff boolean,
    expire_seconds integer,
    retention_minutes integer,
    dead_letter text,
    partition_name text,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE activity_queue.schedule (
    name text NOT NULL,
    cron text NOT NULL,
    timezone text,
    data jsonb,
    options jsonb,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE activity_queue.subscription (
    event text NOT NULL,
    name text NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE activity_queue.version (
    version integer NOT NULL,
    maintained_on timestamp with time zone,
    cron_on timestamp with time zone,
    monitored_on timestamp with time zone
);
CREATE TABLE billing.accounts (
    advertiser_id uuid NOT NULL,
    currency text NOT NULL,
    time_zone text NOT NULL,
    credit_limit numeric NOT NULL,
    tax_rate numeric NOT NULL,
    balance numeric NOT NULL,
    uninvoiced numeric NOT NULL,
    credit jsonb,
    closed_through text COLLATE pg_catalog."C",
    last_posting bigint NOT NULL,
    low_funds_threshold numeric,
    funds_peak numeric NOT NULL,
    funds_level text NOT NULL,
    deleted boolean NOT NULL
)
WITH (fillfactor='40');
CREATE TABLE billing.buyers (
    advertiser_id uuid NOT NULL,
    name text NOT NULL,
    country text NOT NULL,
    legal_name text,
    tax_category text,
    tax_id text,
    address jsonb,
    billing_email text,
    payment_terms_days integer NOT NULL,
    version integer NOT NULL
);
CREATE TABLE billing.campaigns (
    id uuid NOT NULL,
    advertiser_id uuid NOT NULL,
    pricing_model text NOT NULL,
    revision integer NOT NULL,
    revision_stamp uuid NOT NULL,
    spend_total numeric NOT NULL,
    absorbed_total numeric NOT NULL,
    deleted boolean NOT NULL
)
WITH (fillfactor='40');
CREATE TABLE billing.daily_totals (
    campaign_id uuid NOT NULL,
    day date NOT NULL,
    billing_month text NOT NULL COLLATE pg_catalog."C",
    impressions bigint NOT NULL,
    clicks bigint NOT NULL,
    conversions bigint NOT NULL,
    units bigint NOT NULL,
    billed numeric NOT NULL,
    promo numeric NOT NULL,
    reversed numeric NOT NULL,
    absorbed numeric NOT NULL,
    sales numeric NOT NULL
)
WITH (fillfactor='50');
CREATE TABLE billing.dues (
    invoice_id uuid NOT NULL,
    amount_due numeric NOT NULL,
    overdue_noted boolean NOT NULL
);
CREATE TABLE billing.events (
    occurred_at timestamp with time zone NOT NULL,
    recorded_at timestamp with time zone NOT NULL,
    served_at timestamp with time zone,
    posting_number bigint,
    day date NOT NULL,
    revision integer NOT NULL,
    quantity integer NOT NULL,
    advertiser_id uuid NOT NULL,
    campaign_id uuid NOT NULL,
    time_given boolean NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    price numeric,
    billed numeric NOT NULL,
    absorbed numeric NOT NULL,
    reason text,
    item text,
    placement text,
    value numeric,
    promo numeric,
    late_month text COLLATE pg_catalog."C"
);
CREATE TABLE billing.invoices (
    id uuid NOT NULL,
    kind text NOT NULL,
    counter integer NOT NULL,
    number text NOT NULL,
    advertiser_id uuid NOT NULL,
    month text NOT NULL COLLATE pg_catalog."C",
    closes_month boolean NOT NULL,
    issued_on date NOT NULL,
    due_on date NOT NULL,
    overdue_at timestamp with time zone NOT NULL,
    currency text NOT NULL,
    minor_unit numeric NOT NULL,
    seller jsonb NOT NULL,
    buyer jsonb NOT NULL,
    payment_instructions text,
    tax_category text NOT NULL,
    tax_rate numeric NOT NULL,
    lines jsonb NOT NULL,
    subtotal numeric NOT NULL,
    tax numeric NOT NULL,
    total numeric NOT NULL,
    written_off numeric NOT NULL,
    due_at_issue numeric NOT NULL,
    invoice_id uuid,
    credits jsonb
);
CREATE TABLE billing.item_totals (
    campaign_id uuid NOT NULL,
    day date NOT NULL,
    item text NOT NULL COLLATE pg_catalog."C",
    placement text NOT NULL COLLATE pg_catalog."C",
    impressions bigint NOT NULL,
    clicks bigint NOT NULL,
    conversions bigint NOT NULL,
    units bigint NOT NULL,
    billed numeric NOT NULL,
    promo numeric NOT NULL,
    reversed numeric NOT NULL,
    absorbed numeric NOT NULL,
    sales numeric NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE billing.link_secrets (
    number integer NOT NULL,
    secret bytea NOT NULL,
    fingerprint_key bytea NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE billing.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);
CREATE SEQUENCE billing.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE billing.migrations_id_seq OWNED BY billing.migrations.id;
CREATE TABLE billing.movements (
    id uuid NOT NULL,
    advertiser_id uuid NOT NULL,
    kind text NOT NULL,
    reference text NOT NULL,
    amount numeric NOT NULL,
    date date NOT NULL,
    note text,
    invoice_id uuid,
    campaign_id uuid,
    expires_on date,
    posting_number bigint NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE billing.outbox (
    id uuid NOT NULL,
    entry text NOT NULL
);
CREATE TABLE billing.postings (
    advertiser_id uuid NOT NULL,
    number bigint NOT NULL,
    posted_at timestamp with time zone NOT NULL,
    counts_on date NOT NULL,
    campaign_id uuid,
    kind text NOT NULL,
    reference text NOT NULL,
    actor text NOT NULL,
    receivable numeric NOT NULL,
    bank numeric NOT NULL,
    revenue numeric NOT NULL,
    discounts numeric NOT NULL,
    rounding numeric NOT NULL,
    tax numeric NOT NULL,
    promo_credit numeric NOT NULL,
    promo_offset numeric NOT NULL,
    balance_after numeric NOT NULL,
    CONSTRAINT postings_balance CHECK (((((((((receivable + bank) + revenue) + discounts) + rounding) + tax) + promo_credit) + promo_offset) = (0)::numeric))
);
CREATE TABLE billing.receipts (
    subject_id uuid NOT NULL,
    id uuid NOT NULL,
    note text
);
CREATE TABLE billing.reversals (
    id uuid NOT NULL,
    advertiser_id uuid NOT NULL,
    reference text NOT NULL,
    reason text NOT NULL,
    selection jsonb NOT NULL,
    event_count integer NOT NULL,
    amount numeric NOT NULL,
    promo numeric NOT NULL,
    credit_note_ids uuid[] NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE billing.reversed_events (
    advertiser_id uuid NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    reversal_id uuid NOT NULL
);
CREATE TABLE billing.seller (
    id boolean NOT NULL,
    legal_name text NOT NULL,
    country text NOT NULL,
    tax_id text NOT NULL,
    address jsonb NOT NULL,
    payment_instructions text,
    invoice_prefix text NOT NULL,
    first_invoice_number integer NOT NULL,
    CONSTRAINT seller_is_one CHECK (id)
);
CREATE TABLE billing.terms (
    campaign_id uuid NOT NULL,
    revision integer NOT NULL,
    effective_at timestamp with time zone NOT NULL,
    status text NOT NULL,
    name text NOT NULL,
    rate numeric NOT NULL,
    budget_total numeric,
    budget_daily numeric,
    starts_on date NOT NULL,
    ends_on date,
    pacing text NOT NULL,
    landing_url text,
    purchase_order text,
    external_id text
);
CREATE TABLE billing.visitor_clicks (
    fingerprint text NOT NULL COLLATE pg_catalog."C",
    event_id text NOT NULL,
    clicked_at timestamp with time zone NOT NULL
);
CREATE TABLE catalog.advertisers (
    id uuid NOT NULL,
    name text NOT NULL,
    country text NOT NULL,
    currency text NOT NULL,
    time_zone text NOT NULL,
    external_id text,
    version integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL
);
CREATE TABLE catalog.campaigns (
    id uuid NOT NULL,
    advertiser_id uuid NOT NULL,
    currency text NOT NULL,
    pricing_model text NOT NULL,
    status text NOT NULL,
    name text NOT NULL,
    rate numeric NOT NULL,
    budget_total numeric,
    budget_daily numeric,
    starts_on date NOT NULL,
    ends_on date,
    pacing text NOT NULL,
    landing_url text,
    purchase_order text,
    external_id text,
    version integer NOT NULL,
    created_on date NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL
);
CREATE TABLE catalog.floors (
    currency text NOT NULL,
    pricing_model text NOT NULL,
    rate numeric NOT NULL
);
CREATE TABLE catalog.idempotency_keys (
    actor text NOT NULL,
    route text NOT NULL,
    key text NOT NULL,
    fingerprint text NOT NULL,
    answer json,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE catalog.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);
CREATE SEQUENCE catalog.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE catalog.migrations_id_seq OWNED BY catalog.migrations.id;
CREATE TABLE catalog.outbox (
    id uuid NOT NULL,
    entry text NOT NULL
);
CREATE TABLE globex_activity.deliveries (
    id uuid NOT NULL,
    webhook_id uuid NOT NULL,
    message text NOT NULL,
    status text NOT NULL,
    attempts text NOT NULL,
    next_attempt_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE globex_activity.entries (
    id uuid NOT NULL,
    source text NOT NULL,
    occurred_at timestamp with time zone NOT NULL,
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
CREATE TABLE globex_activity.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);
CREATE SEQUENCE globex_activity.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE globex_activity.migrations_id_seq OWNED BY globex_activity.migrations.id;
CREATE TABLE globex_activity.outbox (
    id uuid NOT NULL,
    entry text NOT NULL
);
CREATE TABLE globex_activity.webhooks (
    id uuid NOT NULL,
    url text NOT NULL,
    description text,
    events text[] NOT NULL,
    enabled boolean NOT NULL,
    secret text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE globex_activity_queue.archive (
    id uuid NOT NULL,
    name text NOT NULL,
    priority integer NOT NULL,
    data jsonb,
    state globex_activity_queue.job_state NOT NULL,
    retry_limit integer NOT NULL,
    retry_count integer NOT NULL,
    retry_delay integer NOT NULL,
    retry_backoff boolean NOT NULL,
    start_after timestamp with time zone NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval NOT NULL,
    created_on timestamp with time zone NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    archived_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE globex_activity_queue.job (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state globex_activity_queue.job_state DEFAULT 'created'::globex_activity_queue.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text
)
PARTITION BY LIST (name);
CREATE TABLE globex_activity_queue.j4fe3484001fa2346dd515a3e0fec895e19ea7ad3f30f867fe60ed538 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state globex_activity_queue.job_state DEFAULT 'created'::globex_activity_queue.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = '019bc119-0100-7e88-991b-01de9d66def5'::text))
);
CREATE TABLE globex_activity_queue.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);
CREATE SEQUENCE globex_activity_queue.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE globex_activity_queue.migrations_id_seq OWNED BY globex_activity_queue.migrations.id;
CREATE TABLE globex_activity_queue.queue (
    name text NOT NULL,
    policy text,
    retry_limit integer,
    retry_delay integer,
    retry_backoff boolean,
    expire_seconds integer,
    retention_minutes integer,
    dead_letter text,
    partition_name text,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE globex_activity_queue.schedule (
    name text NOT NULL,
    cron text NOT NULL,
    timezone text,
    data jsonb,
    options jsonb,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE globex_activity_queue.subscription (
    event text NOT NULL,
    name text NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE globex_activity_queue.version (
    version integer NOT NULL,
    maintained_on timestamp with time zone,
    cron_on timestamp with time zone,
    monitored_on timestamp with time zone
);
CREATE TABLE globex_billing.accounts (
    advertiser_id uuid NOT NULL,
    currency text NOT NULL,
    time_zone text NOT NULL,
    credit_limit numeric NOT NULL,
    tax_rate numeric NOT NULL,
    balance numeric NOT NULL,
    uninvoiced numeric NOT NULL,
    credit jsonb,
    closed_through text COLLATE pg_catalog."C",
    last_posting bigint NOT NULL,
    low_funds_threshold numeric,
    funds_peak numeric NOT NULL,
    funds_level text NOT NULL,
    deleted boolean NOT NULL
)
WITH (fillfactor='40');
CREATE TABLE globex_billing.buyers (
    advertiser_id uuid NOT NULL,
    name text NOT NULL,
    country text NOT NULL,
    legal_name text,
    tax_category text,
    tax_id text,
    address jsonb,
    billing_email text,
    payment_terms_days integer NOT NULL,
    version integer NOT NULL
);
CREATE TABLE globex_billing.campaigns (
    id uuid NOT NULL,
    advertiser_id uuid NOT NULL,
    pricing_model text NOT NULL,
    revision integer NOT NULL,
    revision_stamp uuid NOT NULL,
    spend_total numeric NOT NULL,
    absorbed_total numeric NOT NULL,
    deleted boolean NOT NULL
)
WITH (fillfactor='40');
CREATE TABLE globex_billing.daily_totals (
    campaign_id uuid NOT NULL,
    day date NOT NULL,
    billing_month text NOT NULL COLLATE pg_catalog."C",
    impressions bigint NOT NULL,
    clicks bigint NOT NULL,
    conversions bigint NOT NULL,
    units bigint NOT NULL,
    billed numeric NOT NULL,
    promo numeric NOT NULL,
    reversed numeric NOT NULL,
    absorbed numeric NOT NULL,
    sales numeric NOT NULL
)
WITH (fillfactor='50');
CREATE TABLE globex_billing.dues (
    invoice_id uuid NOT NULL,
    amount_due numeric NOT NULL,
    overdue_noted boolean NOT NULL
);
CREATE TABLE globex_billing.events (
    occurred_at timestamp with time zone NOT NULL,
    recorded_at timestamp with time zone NOT NULL,
    served_at timestamp with time zone,
    posting_number bigint,
    day date NOT NULL,
    revision integer NOT NULL,
    quantity integer NOT NULL,
    advertiser_id uuid NOT NULL,
    campaign_id uuid NOT NULL,
    time_given boolean NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    price numeric,
    billed numeric NOT NULL,
    absorbed numeric NOT NULL,
    reason text,
    item text,
    placement text,
    value numeric,
    promo numeric,
    late_month text COLLATE pg_catalog."C"
);
CREATE TABLE globex_billing.invoices (
    id uuid NOT NULL,
    kind text NOT NULL,
    counter integer NOT NULL,
    number text NOT NULL,
    advertiser_id uuid NOT NULL,
    month text NOT NULL COLLATE pg_catalog."C",
    closes_month boolean NOT NULL,
    issued_on date NOT NULL,
    due_on date NOT NULL,
    overdue_at timestamp with time zone NOT NULL,
    currency text NOT NULL,
    minor_unit numeric NOT NULL,
    seller jsonb NOT NULL,
    buyer jsonb NOT NULL,
    payment_instructions text,
    tax_category text NOT NULL,
    tax_rate numeric NOT NULL,
    lines jsonb NOT NULL,
    subtotal numeric NOT NULL,
    tax numeric NOT NULL,
    total numeric NOT NULL,
    written_off numeric NOT NULL,
    due_at_issue numeric NOT NULL,
    invoice_id uuid,
    credits jsonb
);
CREATE TABLE globex_billing.item_totals (
    campaign_id uuid NOT NULL,
    day date NOT NULL,
    item text NOT NULL COLLATE pg_catalog."C",
    placement text NOT NULL COLLATE pg_catalog."C",
    impressions bigint NOT NULL,
    clicks bigint NOT NULL,
    conversions bigint NOT NULL,
    units bigint NOT NULL,
    billed numeric NOT NULL,
    promo numeric NOT NULL,
    reversed numeric NOT NULL,
    absorbed numeric NOT NULL,
    sales numeric NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE globex_billing.link_secrets (
    number integer NOT NULL,
    secret bytea NOT NULL,
    fingerprint_key bytea NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE globex_billing.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);
CREATE SEQUENCE globex_billing.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE globex_billing.migrations_id_seq OWNED BY globex_billing.migrations.id;
CREATE TABLE globex_billing.movements (
    id uuid NOT NULL,
    advertiser_id uuid NOT NULL,
    kind text NOT NULL,
    reference text NOT NULL,
    amount numeric NOT NULL,
    date date NOT NULL,
    note text,
    invoice_id uuid,
    campaign_id uuid,
    expires_on date,
    posting_number bigint NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE globex_billing.outbox (
    id uuid NOT NULL,
    entry text NOT NULL
);
CREATE TABLE globex_billing.postings (
    advertiser_id uuid NOT NULL,
    number bigint NOT NULL,
    posted_at timestamp with time zone NOT NULL,
    counts_on date NOT NULL,
    campaign_id uuid,
    kind text NOT NULL,
    reference text NOT NULL,
    actor text NOT NULL,
    receivable numeric NOT NULL,
    bank numeric NOT NULL,
    revenue numeric NOT NULL,
    discounts numeric NOT NULL,
    rounding numeric NOT NULL,
    tax numeric NOT NULL,
    promo_credit numeric NOT NULL,
    promo_offset numeric NOT NULL,
    balance_after numeric NOT NULL,
    CONSTRAINT postings_balance CHECK (((((((((receivable + bank) + revenue) + discounts) + rounding) + tax) + promo_credit) + promo_offset) = (0)::numeric))
);
CREATE TABLE globex_billing.receipts (
    subject_id uuid NOT NULL,
    id uuid NOT NULL,
    note text
);
CREATE TABLE globex_billing.reversals (
    id uuid NOT NULL,
    advertiser_id uuid NOT NULL,
    reference text NOT NULL,
    reason text NOT NULL,
    selection jsonb NOT NULL,
    event_count integer NOT NULL,
    amount numeric NOT NULL,
    promo numeric NOT NULL,
    credit_note_ids uuid[] NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE globex_billing.reversed_events (
    advertiser_id uuid NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    reversal_id uuid NOT NULL
);
CREATE TABLE globex_billing.seller (
    id boolean NOT NULL,
    legal_name text NOT NULL,
    country text NOT NULL,
    tax_id text NOT NULL,
    address jsonb NOT NULL,
    payment_instructions text,
    invoice_prefix text NOT NULL,
    first_invoice_number integer NOT NULL,
    CONSTRAINT seller_is_one CHECK (id)
);
CREATE TABLE globex_billing.terms (
    campaign_id uuid NOT NULL,
    revision integer NOT NULL,
    effective_at timestamp with time zone NOT NULL,
    status text NOT NULL,
    name text NOT NULL,
    rate numeric NOT NULL,
    budget_total numeric,
    budget_daily numeric,
    starts_on date NOT NULL,
    ends_on date,
    pacing text NOT NULL,
    landing_url text,
    purchase_order text,
    external_id text
);
CREATE TABLE globex_billing.visitor_clicks (
    fingerprint text NOT NULL COLLATE pg_catalog."C",
    event_id text NOT NULL,
    clicked_at timestamp with time zone NOT NULL
);
CREATE TABLE globex_catalog.advertisers (
    id uuid NOT NULL,
    name text NOT NULL,
    country text NOT NULL,
    currency text NOT NULL,
    time_zone text NOT NULL,
    external_id text,
    version integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL
);
CREATE TABLE globex_catalog.campaigns (
    id uuid NOT NULL,
    advertiser_id uuid NOT NULL,
    currency text NOT NULL,
    pricing_model text NOT NULL,
    status text NOT NULL,
    name text NOT NULL,
    rate numeric NOT NULL,
    budget_total numeric,
    budget_daily numeric,
    starts_on date NOT NULL,
    ends_on date,
    pacing text NOT NULL,
    landing_url text,
    purchase_order text,
    external_id text,
    version integer NOT NULL,
    created_on date NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL
);
CREATE TABLE globex_catalog.floors (
    currency text NOT NULL,
    pricing_model text NOT NULL,
    rate numeric NOT NULL
);
CREATE TABLE globex_catalog.idempotency_keys (
    actor text NOT NULL,
    route text NOT NULL,
    key text NOT NULL,
    fingerprint text NOT NULL,
    answer json,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE globex_catalog.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);
CREATE SEQUENCE globex_catalog.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE globex_catalog.migrations_id_seq OWNED BY globex_catalog.migrations.id;
CREATE TABLE globex_catalog.outbox (
    id uuid NOT NULL,
    entry text NOT NULL
);
CREATE TABLE globex_identity.api_keys (
    id uuid NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    advertiser_id uuid,
    secret_hash text NOT NULL,
    hint text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone
);
CREATE TABLE globex_identity.links (
    token_hash text NOT NULL,
    user_id uuid,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE globex_identity.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);
CREATE SEQUENCE globex_identity.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE globex_identity.migrations_id_seq OWNED BY globex_identity.migrations.id;
CREATE TABLE globex_identity.outbox (
    id uuid NOT NULL,
    entry text NOT NULL
);
CREATE TABLE globex_identity.password_attempts (
    subject text NOT NULL,
    count integer NOT NULL,
    resets_at timestamp with time zone NOT NULL
);
CREATE TABLE globex_identity.sessions (
    token_hash text NOT NULL,
    user_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE globex_identity.users (
    id uuid NOT NULL,
    email text NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    advertiser_id uuid,
    password_hash text,
    created_at timestamp with time zone NOT NULL,
    removed_at timestamp with time zone
);
CREATE TABLE identity.api_keys (
    id uuid NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    advertiser_id uuid,
    secret_hash text NOT NULL,
    hint text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone
);
CREATE TABLE identity.links (
    token_hash text NOT NULL,
    user_id uuid,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE identity.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);
CREATE SEQUENCE identity.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE identity.migrations_id_seq OWNED BY identity.migrations.id;
CREATE TABLE identity.outbox (
    id uuid NOT NULL,
    entry text NOT NULL
);
CREATE TABLE identity.password_attempts (
    subject text NOT NULL,
    count integer NOT NULL,
    resets_at timestamp with time zone NOT NULL
);
CREATE TABLE identity.sessions (
    token_hash text NOT NULL,
    user_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE identity.users (
    id uuid NOT NULL,
    email text NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    advertiser_id uuid,
    password_hash text,
    created_at timestamp with time zone NOT NULL,
    removed_at timestamp with time zone
);
ALTER TABLE ONLY acme_activity_queue.job ATTACH PARTITION acme_activity_queue.j55f58b2514e028865c9957121984ff64f9462507c3a25f1c34088712 FOR VALUES IN ('019cd79e-4600-7f2c-8b10-d34fd5a82382');
ALTER TABLE ONLY acme_activity_queue.job ATTACH PARTITION acme_activity_queue.jc75151f63a5bd4a70c623c3b5578b8a43da225f847aa83bdfd0ef71b FOR VALUES IN ('019bc119-0100-7e88-991b-01d409400ecc');
ALTER TABLE ONLY activity_queue.job ATTACH PARTITION activity_queue.j85c20c02478f83fa8193eb352c1452ccdd06ce86a40908dfeaff269f FOR VALUES IN ('019cd79e-4600-7a53-897f-6ed792c08f7e');
ALTER TABLE ONLY activity_queue.job ATTACH PARTITION activity_queue.ja8e084ec707c4fda0a30f8f0e90f0de9e2361d8c1facfeb79650e85b FOR VALUES IN ('019bc119-0100-784f-a2c5-4d198ab4447d');
ALTER TABLE ONLY globex_activity_queue.job ATTACH PARTITION globex_activity_queue.j4fe3484001fa2346dd515a3e0fec895e19ea7ad3f30f867fe60ed538 FOR VALUES IN ('019bc119-0100-7e88-991b-01de9d66def5');
ALTER TABLE ONLY acme_activity.migrations ALTER COLUMN id SET DEFAULT nextval('acme_activity.migrations_id_seq'::regclass);
ALTER TABLE ONLY acme_activity_queue.migrations ALTER COLUMN id SET DEFAULT nextval('acme_activity_queue.migrations_id_seq'::regclass);
ALTER TABLE ONLY acme_billing.migrations ALTER COLUMN id SET DEFAULT nextval('acme_billing.migrations_id_seq'::regclass);
ALTER TABLE ONLY acme_catalog.migrations ALTER COLUMN id SET DEFAULT nextval('acme_catalog.migrations_id_seq'::regclass);
ALTER TABLE ONLY acme_identity.migrations ALTER COLUMN id SET DEFAULT nextval('acme_identity.migrations_id_seq'::regclass);
ALTER TABLE ONLY activity.migrations ALTER COLUMN id SET DEFAULT nextval('activity.migrations_id_seq'::regclass);
ALTER TABLE ONLY activity_queue.migrations ALTER COLUMN id SET DEFAULT nextval('activity_queue.migrations_id_seq'::regclass);
ALTER TABLE ONLY billing.migrations ALTER COLUMN id SET DEFAULT nextval('billing.migrations_id_seq'::regclass);
ALTER TABLE ONLY catalog.migrations ALTER COLUMN id SET DEFAULT nextval('catalog.migrations_id_seq'::regclass);
ALTER TABLE ONLY globex_activity.migrations ALTER COLUMN id SET DEFAULT nextval('globex_activity.migrations_id_seq'::regclass);
ALTER TABLE ONLY globex_activity_queue.migrations ALTER COLUMN id SET DEFAULT nextval('globex_activity_queue.migrations_id_seq'::regclass);
ALTER TABLE ONLY globex_billing.migrations ALTER COLUMN id SET DEFAULT nextval('globex_billing.migrations_id_seq'::regclass);
ALTER TABLE ONLY globex_catalog.migrations ALTER COLUMN id SET DEFAULT nextval('globex_catalog.migrations_id_seq'::regclass);
ALTER TABLE ONLY globex_identity.migrations ALTER COLUMN id SET DEFAULT nextval('globex_identity.migrations_id_seq'::regclass);
ALTER TABLE ONLY identity.migrations ALTER COLUMN id SET DEFAULT nextval('identity.migrations_id_seq'::regclass);
INSERT INTO acme_activity.deliveries VALUES
	('019cd79e-4600-7f2c-8b10-d3520de7e15d', '019cd79e-4600-7f2c-8b10-d34fd5a82382', '{"id":"019cd79e-4600-7f2c-8b10-d351fac6196b","type":"webhook.test","timestamp":"2026-03-10T12:00:00.000Z","data":{"id":"019cd79e-4600-7f2c-8b10-d34fd5a82382"}}', 'failed', '[{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"},{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"},{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"},{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"},{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"},{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"},{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"},{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"},{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"},{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"},{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"},{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"},{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"},{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"}]', NULL, '2026-03-10 12:00:00+00'),
	('019cd79e-4600-7f2c-8b10-d35520841758', '019cd79e-4600-7f2c-8b10-d34fd5a82382', '{"id":"019cd79e-4600-7f2c-8b10-d354ec15989d","type":"webhook.test","timestamp":"2026-03-10T12:00:00.000Z","data":{"id":"019cd79e-4600-7f2c-8b10-d34fd5a82382"}}', 'pending', '[{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"}]', '2026-12-31 10:54:37.66+00', '2026-03-10 12:00:00+00'),
	('019cd79e-4600-7f2c-8b10-d3592793ef62', '019bc119-0100-7e88-991b-01d409400ecc', '{"id":"019cd79e-4600-7f2c-8b10-d3588827101c","type":"webhook.test","timestamp":"2026-03-10T12:00:00.000Z","data":{"id":"019bc119-0100-7e88-991b-01d409400ecc"}}', 'pending', '[{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"}]', '2026-12-31 10:54:37.85+00', '2026-03-10 12:00:00+00');
INSERT INTO acme_activity.entries VALUES
	('019bc119-0100-7e88-991b-01d7585e9e72', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'advertiser.created', 'advertiser', '019bc119-0100-7e88-991b-01d63290cf28', 'Müller & Söhne "acme"', '019bc119-0100-7e88-991b-01d63290cf28', NULL, '{"name":"Müller & Söhne \"acme\"","country":"DE","external_id":"mueller","currency":"EUR","time_zone":"Europe/Berlin"}'),
	('019bc119-0100-7e88-991b-01dca1e139b9', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.created', 'campaign', '019bc119-0100-7e88-991b-01db7bdd2866', 'clicks', '019bc119-0100-7e88-991b-01d63290cf28', NULL, '{"name":"clicks","rate":"0.40","budget_total":"500.00","budget_daily":"50.00","starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":"https://shop.test/kettles?from=ad","purchase_order":"PO-1","external_id":"kettles","status":"active","pricing_model":"cpc","currency":"EUR"}'),
	('019bc119-0100-7e88-991b-01d502f2c97e', 'activity', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'webhook.created', 'webhook', '019bc119-0100-7e88-991b-01d409400ecc', 'Accounting', NULL, NULL, '{"origin":"http://receiver.invalid","description":"Accounting","events":["campaign.budget_spent","payment.received","invoice.issued"],"enabled":true}'),
	('019bc119-0100-7e88-991b-01d3a22a4316', 'billing', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'seller.changed', 'seller', 'seller', 'acme Media GmbH', NULL, NULL, '{"legal_name":"acme Media GmbH","country":"DE","tax_id":"DE123456789","address":{"street":"Hauptstraße 1","city":"Bonn","postal_code":"53111","region":null},"payment_instructions":"Pay by transfer.\nQuote the number.","invoice_prefix":"AD-","first_invoice_number":41}'),
	('019bc119-0100-7e88-991b-01d831b8a4ca', 'billing', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'account.changed', 'account', '019bc119-0100-7e88-991b-01d63290cf28', 'Müller & Söhne "acme"', '019bc119-0100-7e88-991b-01d63290cf28', '{"credit_limit":"0.00","low_funds_threshold":null,"tax_rate":"0","tax_category":"outside_scope","legal_name":"Müller & Söhne \"acme\"","tax_id":null,"address":null,"billing_email":null,"payment_terms_days":30}', '{"credit_limit":"0.00","low_funds_threshold":"25.00","tax_rate":"19","tax_category":"standard","legal_name":"Müller & Söhne KG","tax_id":null,"address":{"street":"Am Markt 2","city":"Köln","postal_code":"50667","region":null},"billing_email":"books@mueller.test","payment_terms_days":30}'),
	('019bc119-0100-7e88-991b-01da294f8834', 'billing', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'payment.received', 'payment', '019bc119-0100-7e88-991b-01d953d166d7', 'wire-1', '019bc119-0100-7e88-991b-01d63290cf28', NULL, '{"amount":"300.00","currency":"EUR","reference":"wire-1","date":"2026-01-14","note":"transfer","invoice_id":null,"campaign_id":null,"expires_on":null,"balance_after":"300.00"}'),
	('019bc119-0100-7e88-991b-01ec1347ae7f', 'billing', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'account.changed', 'account', '019bc119-0100-7e88-991b-01ea0a87ac98', 'Café Lumière', '019bc119-0100-7e88-991b-01ea0a87ac98', '{"credit_limit":"0.00","low_funds_threshold":null,"tax_rate":"0","tax_category":"outside_scope","legal_name":"Café Lumière","tax_id":null,"address":null,"billing_email":null,"payment_terms_days":30}', '{"credit_limit":"2000.00","low_funds_threshold":null,"tax_rate":"0","tax_category":"reverse_charge","legal_name":"Café Lumière","tax_id":"FR40303265045","address":{"street":"3 rue Haute","city":"Lyon","postal_code":"69001","region":null},"billing_email":null,"payment_terms_days":14}'),
	('019bc119-0100-7e88-991b-01efaa364786', 'billing', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'account.changed', 'account', '019bc119-0100-7e88-991b-01edb7473d7d', '東京商店', '019bc119-0100-7e88-991b-01edb7473d7d', '{"credit_limit":"0","low_funds_threshold":null,"tax_rate":"0","tax_category":"outside_scope","legal_name":"東京商店","tax_id":null,"address":null,"billing_email":null,"payment_terms_days":30}', '{"credit_limit":"90000","low_funds_threshold":null,"tax_rate":"0","tax_category":"outside_scope","legal_name":"東京商店","tax_id":null,"address":{"street":"1-1 Marunouchi","city":"Tokyo","postal_code":"100-0005","region":null},"billing_email":null,"payment_terms_days":30}'),
	('019bc119-0100-7e88-991b-0200d053c3a7', 'billing', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'promo_credit.granted', 'promo_credit', '019bc119-0100-7e88-991b-01ff0977a3c7', 'welcome', '019bc119-0100-7e88-991b-01d63290cf28', NULL, '{"amount":"20.00","currency":"EUR","reference":"welcome","date":"2026-01-15","note":"Welcome","invoice_id":null,"campaign_id":null,"expires_on":"2026-01-31","balance_after":"287.60001"}'),
	('019bc119-0100-7e88-991b-0201b8056192', 'billing', '2026-01-15 10:00:00+00', 'system', NULL, 'campaign.budget_low', 'campaign', '019bc119-0100-7e88-991b-01f4bedc8253', 'spent', '019bc119-0100-7e88-991b-01d63290cf28', NULL, '{"name":"spent","external_id":null,"period":"total","day":null,"budget":"1.00","spend":"1.00","currency":"EUR"}'),
	('019bc119-0100-7e88-991b-02024549e7ed', 'billing', '2026-01-15 10:00:00+00', 'system', NULL, 'campaign.budget_spent', 'campaign', '019bc119-0100-7e88-991b-01f4bedc8253', 'spent', '019bc119-0100-7e88-991b-01d63290cf28', NULL, '{"name":"spent","external_id":null,"period":"total","day":null,"budget":"1.00","spend":"1.00","currency":"EUR"}'),
	('019bc119-0100-7e88-991b-0204e28a3c7e', 'billing', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'reversal.made', 'reversal', '019bc119-0100-7e88-991b-0203cfcc9120', 'bots-1', '019bc119-0100-7e88-991b-01d63290cf28', NULL, '{"amount":"0.40","promo":"0.00","currency":"EUR","reference":"bots-1","reason":"Bots","event_count":1,"credit_note_ids":[]}'),
	('019bc119-0100-7e88-991b-01e971e2b875', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'floor.created', 'floor', 'eur/cpc', 'EUR cpc', NULL, NULL, '{"currency":"EUR","pricing_model":"cpc","rate":"0.25"}'),
	('019bc119-0100-7e88-991b-01ebe2331c12', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'advertiser.created', 'advertiser', '019bc119-0100-7e88-991b-01ea0a87ac98', 'Café Lumière', '019bc119-0100-7e88-991b-01ea0a87ac98', NULL, '{"name":"Café Lumière","country":"FR","external_id":null,"currency":"EUR","time_zone":"UTC"}'),
	('019bc119-0100-7e88-991b-01eec1516aeb', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'advertiser.created', 'advertiser', '019bc119-0100-7e88-991b-01edb7473d7d', '東京商店', '019bc119-0100-7e88-991b-01edb7473d7d', NULL, '{"name":"東京商店","country":"JP","external_id":null,"currency":"JPY","time_zone":"Asia/Tokyo"}'),
	('019bc119-0100-7e88-991b-01f110c9281d', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.created', 'campaign', '019bc119-0100-7e88-991b-01f0350cb8cf', 'views', '019bc119-0100-7e88-991b-01ea0a87ac98', NULL, '{"name":"views","rate":"4.125","budget_total":"1500.00","budget_daily":null,"starts_on":"2026-01-10","ends_on":"2026-06-30","pacing":"even","landing_url":null,"purchase_order":null,"external_id":null,"status":"active","pricing_model":"cpm","currency":"EUR"}'),
	('019bc119-0100-7e88-991b-01f340507c24', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.created', 'campaign', '019bc119-0100-7e88-991b-01f21f377c1c', 'sales', '019bc119-0100-7e88-991b-01edb7473d7d', NULL, '{"name":"sales","rate":"750","budget_total":"60000","budget_daily":null,"starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"status":"active","pricing_model":"cpa","currency":"JPY"}'),
	('019bc119-0100-7e88-991b-01f555ca7bcf', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.created', 'campaign', '019bc119-0100-7e88-991b-01f4bedc8253', 'spent', '019bc119-0100-7e88-991b-01d63290cf28', NULL, '{"name":"spent","rate":"0.40","budget_total":"1.00","budget_daily":null,"starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"status":"active","pricing_model":"cpc","currency":"EUR"}'),
	('019bc119-0100-7e88-991b-01f7834a583f', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.created', 'campaign', '019bc119-0100-7e88-991b-01f668fa8de4', 'paused', '019bc119-0100-7e88-991b-01d63290cf28', NULL, '{"name":"paused","rate":"0.40","budget_total":"500.00","budget_daily":null,"starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"status":"active","pricing_model":"cpc","currency":"EUR"}'),
	('019bc119-0100-7e88-991b-01f9b29d74ed', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.created', 'campaign', '019bc119-0100-7e88-991b-01f8ead33d9e', 'archived', '019bc119-0100-7e88-991b-01d63290cf28', NULL, '{"name":"archived","rate":"0.40","budget_total":"500.00","budget_daily":null,"starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"status":"active","pricing_model":"cpc","currency":"EUR"}'),
	('019bc119-0100-7e88-991b-01fb8438e924', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.created', 'campaign', '019bc119-0100-7e88-991b-01fa50f0c8f7', 'deleted', '019bc119-0100-7e88-991b-01d63290cf28', NULL, '{"name":"deleted","rate":"0.40","budget_total":"500.00","budget_daily":null,"starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"status":"active","pricing_model":"cpc","currency":"EUR"}'),
	('019bc119-0100-7e88-991b-01fc1ff00f65', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.paused', 'campaign', '019bc119-0100-7e88-991b-01f668fa8de4', 'paused', '019bc119-0100-7e88-991b-01d63290cf28', '{"name":"paused","rate":"0.40","budget_total":"500.00","budget_daily":null,"starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"status":"active","pricing_model":"cpc","currency":"EUR"}', '{"name":"paused","rate":"0.40","budget_total":"500.00","budget_daily":null,"starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"status":"paused","pricing_model":"cpc","currency":"EUR"}'),
	('019bc119-0100-7e88-991b-01fd27c8b6c1', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.archived', 'campaign', '019bc119-0100-7e88-991b-01f8ead33d9e', 'archived', '019bc119-0100-7e88-991b-01d63290cf28', '{"name":"archived","rate":"0.40","budget_total":"500.00","budget_daily":null,"starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"status":"active","pricing_model":"cpc","currency":"EUR"}', '{"name":"archived","rate":"0.40","budget_total":"500.00","budget_daily":null,"starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"status":"archived","pricing_model":"cpc","currency":"EUR"}'),
	('019bc119-0100-7e88-991b-01fea3dbb25f', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.deleted', 'campaign', '019bc119-0100-7e88-991b-01fa50f0c8f7', 'deleted', '019bc119-0100-7e88-991b-01d63290cf28', '{"name":"deleted","rate":"0.40","budget_total":"500.00","budget_daily":null,"starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"status":"active","pricing_model":"cpc","currency":"EUR"}', NULL),
	('019bc119-0100-7e88-991b-0206cae1ad3d', 'billing', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'fee.charged', 'fee', '019bc119-0100-7e88-991b-0205f734894a', 'newsletter', '019bc119-0100-7e88-991b-01ea0a87ac98', NULL, '{"amount":"150.00","currency":"EUR","reference":"newsletter","date":"2026-01-15","note":"Newsletter","invoice_id":null,"campaign_id":"019bc119-0100-7e88-991b-01f0350cb8cf","expires_on":null,"balance_after":"-315.004125"}'),
	('019bc119-0100-7e88-991b-0209f2c684c4', 'billing', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'payment.received', 'payment', '019bc119-0100-7e88-991b-0208ee083d97', 'wire-2', '019bc119-0100-7e88-991b-01d63290cf28', NULL, '{"amount":"1000.00","currency":"EUR","reference":"wire-2","date":"2026-01-15","note":null,"invoice_id":null,"campaign_id":null,"expires_on":null,"balance_after":"1288.00001"}'),
	('019bc119-0100-7e88-991b-020b4542c0d1', 'billing', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'payment.voided', 'payment', '019bc119-0100-7e88-991b-0208ee083d97', 'wire-2', '019bc119-0100-7e88-991b-01d63290cf28', NULL, '{"amount":"1000.00","currency":"EUR","reference":"wire-2","date":"2026-01-15","note":"Chargeback","invoice_id":null,"campaign_id":null,"expires_on":null,"balance_after":"288.00001"}'),
	('019bc119-0100-7e88-991b-020d23802e33', 'billing', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'refund.paid', 'refund', '019bc119-0100-7e88-991b-020ce5fd7d3d', 'refund-1', '019bc119-0100-7e88-991b-01d63290cf28', NULL, '{"amount":"10.00","currency":"EUR","reference":"refund-1","date":"2026-01-15","note":"Paid too much","invoice_id":null,"campaign_id":null,"expires_on":null,"balance_after":"278.00001"}'),
	('019c22f1-d500-733a-bc5c-d7d26a02b0fb', 'billing', '2026-02-03 10:00:00+00', 'timer', NULL, 'promo_credit.expired', 'promo_credit', '019bc119-0100-7e88-991b-01d63290cf28', 'welcome', '019bc119-0100-7e88-991b-01d63290cf28', '{"expires_on":"2026-01-31","reference":"welcome","remaining":"18.60","currency":"EUR"}', NULL),
	('019c22f1-d500-733a-bc5c-d7d3582e8012', 'billing', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'account.month_closed', 'account', '019bc119-0100-7e88-991b-01d63290cf28', NULL, '019bc119-0100-7e88-991b-01d63290cf28', '{"closed_through":null}', '{"closed_through":"2026-01"}'),
	('019c22f1-d500-733a-bc5c-d7d56c5bc7bc', 'billing', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'invoice.issued', 'invoice', '019c22f1-d500-733a-bc5c-d7d40c769059', 'AD-41', '019bc119-0100-7e88-991b-01d63290cf28', NULL, '{"number":"AD-41","month":"2026-01","issued_on":"2026-02-03","currency":"EUR","subtotal":"11.99","tax":"2.28","total":"14.27","due_on":"2026-03-05","amount_due":"0.00"}'),
	('019c22f1-d500-733a-bc5c-d7d6f193123a', 'billing', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'account.month_closed', 'account', '019bc119-0100-7e88-991b-01ea0a87ac98', NULL, '019bc119-0100-7e88-991b-01ea0a87ac98', '{"closed_through":null}', '{"closed_through":"2026-01"}'),
	('019c22f1-d500-733a-bc5c-d7d8df17d664', 'billing', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'invoice.issued', 'invoice', '019c22f1-d500-733a-bc5c-d7d7252f819e', 'AD-42', '019bc119-0100-7e88-991b-01ea0a87ac98', NULL, '{"number":"AD-42","month":"2026-01","issued_on":"2026-02-03","currency":"EUR","subtotal":"315.00","tax":"0.00","total":"315.00","due_on":"2026-02-17","amount_due":"315.00"}'),
	('019c22f1-d500-733a-bc5c-d7d95ad3d122', 'billing', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'account.month_closed', 'account', '019bc119-0100-7e88-991b-01edb7473d7d', NULL, '019bc119-0100-7e88-991b-01edb7473d7d', '{"closed_through":null}', '{"closed_through":"2026-01"}'),
	('019c22f1-d500-733a-bc5c-d7db3406151c', 'billing', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'invoice.issued', 'invoice', '019c22f1-d500-733a-bc5c-d7da7aa67a08', 'AD-43', '019bc119-0100-7e88-991b-01edb7473d7d', NULL, '{"number":"AD-43","month":"2026-01","issued_on":"2026-02-03","currency":"JPY","subtotal":"2250","tax":"0","total":"2250","due_on":"2026-03-05","amount_due":"2250"}'),
	('019c22f1-d500-733a-bc5c-d7dd83b6e119', 'billing', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'credit_note.issued', 'credit_note', '019c22f1-d500-733a-bc5c-d7dc23c3d3d0', 'CN-AD-1', '019bc119-0100-7e88-991b-01ea0a87ac98', NULL, '{"number":"CN-AD-1","month":"2026-01","issued_on":"2026-02-03","currency":"EUR","subtotal":"15.00","tax":"0.00","total":"15.00","invoice_id":"019c22f1-d500-733a-bc5c-d7d7252f819e","invoice_number":"AD-42","reason":"Goodwill"}'),
	('019c22f1-d500-733a-bc5c-d7e24aa381ba', 'billing', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'payment.received', 'payment', '019c22f1-d500-733a-bc5c-d7e12bb4c518', 'wire-3', '019bc119-0100-7e88-991b-01ea0a87ac98', NULL, '{"amount":"100.00","currency":"EUR","reference":"wire-3","date":"2026-02-03","note":null,"invoice_id":"019c22f1-d500-733a-bc5c-d7d7252f819e","campaign_id":null,"expires_on":null,"balance_after":"-200.00"}'),
	('019c22f1-d500-733a-bc5c-d7e591b90552', 'billing', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'credit_note.issued', 'credit_note', '019c22f1-d500-733a-bc5c-d7e46e4eb61b', 'CN-AD-2', '019bc119-0100-7e88-991b-01d63290cf28', NULL, '{"number":"CN-AD-2","month":"2026-01","issued_on":"2026-02-03","currency":"EUR","subtotal":"2.00","tax":"0.38","total":"2.38","invoice_id":"019c22f1-d500-733a-bc5c-d7d40c769059","invoice_number":"AD-41","reason":"Bots, found late"}'),
	('019c22f1-d500-733a-bc5c-d7e60b7e340a', 'billing', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'reversal.made', 'reversal', '019c22f1-d500-733a-bc5c-d7e35c78d80f', 'bots-2', '019bc119-0100-7e88-991b-01d63290cf28', NULL, '{"amount":"2.00","promo":"0.00","currency":"EUR","reference":"bots-2","reason":"Bots, found late","event_count":1,"credit_note_ids":["019c22f1-d500-733a-bc5c-d7e46e4eb61b"]}'),
	('019c22f1-d500-733a-bc5c-d7e9c07c09ed', 'billing', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'fee.charged', 'fee', '019c22f1-d500-733a-bc5c-d7e87ea81b96', 'design', '019bc119-0100-7e88-991b-01d63290cf28', NULL, '{"amount":"12.50","currency":"EUR","reference":"design","date":"2026-02-03","note":"Banner design","invoice_id":"019c22f1-d500-733a-bc5c-d7e758586faa","campaign_id":null,"expires_on":null,"balance_after":"265.61"}'),
	('019c22f1-d500-733a-bc5c-d7eafdf9f84d', 'billing', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'invoice.issued', 'invoice', '019c22f1-d500-733a-bc5c-d7e758586faa', 'AD-44', '019bc119-0100-7e88-991b-01d63290cf28', NULL, '{"number":"AD-44","month":"2026-02","issued_on":"2026-02-03","currency":"EUR","subtotal":"12.50","tax":"2.38","total":"14.88","due_on":"2026-03-05","amount_due":"0.00"}'),
	('019c22f1-d500-733a-bc5c-d7eda2e9e2ab', 'billing', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'promo_credit.granted', 'promo_credit', '019c22f1-d500-733a-bc5c-d7ec7b13e9d9', 'lasting', '019bc119-0100-7e88-991b-01d63290cf28', NULL, '{"amount":"0.75","currency":"EUR","reference":"lasting","date":"2026-02-03","note":null,"invoice_id":null,"campaign_id":null,"expires_on":null,"balance_after":"259.33"}'),
	('019c22f1-d500-733a-bc5c-d7eb45615579', 'catalog', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.changed', 'campaign', '019bc119-0100-7e88-991b-01db7bdd2866', 'clicks', '019bc119-0100-7e88-991b-01d63290cf28', '{"name":"clicks","rate":"0.40","budget_total":"500.00","budget_daily":"50.00","starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":"https://shop.test/kettles?from=ad","purchase_order":"PO-1","external_id":"kettles","status":"active","pricing_model":"cpc","currency":"EUR"}', '{"name":"clicks","rate":"0.50","budget_total":"600.00","budget_daily":"50.00","starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":"https://shop.test/kettles?from=ad","purchase_order":"PO-1","external_id":"kettles","status":"active","pricing_model":"cpc","currency":"EUR"}'),
	('019cd79e-4600-7f2c-8b10-d332684fea74', 'billing', '2026-03-10 12:00:00+00', 'system', NULL, 'invoice.overdue', 'invoice', '019c22f1-d500-733a-bc5c-d7d7252f819e', 'AD-42', '019bc119-0100-7e88-991b-01ea0a87ac98', NULL, '{"number":"AD-42","month":"2026-01","issued_on":"2026-02-03","currency":"EUR","subtotal":"315.00","tax":"0.00","total":"315.00","due_on":"2026-02-17","amount_due":"200.00"}'),
	('019cd79e-4600-7f2c-8b10-d3336527d1c9', 'billing', '2026-03-10 12:00:00+00', 'system', NULL, 'invoice.overdue', 'invoice', '019c22f1-d500-733a-bc5c-d7da7aa67a08', 'AD-43', '019bc119-0100-7e88-991b-01edb7473d7d', NULL, '{"number":"AD-43","month":"2026-01","issued_on":"2026-02-03","currency":"JPY","subtotal":"2250","tax":"0","total":"2250","due_on":"2026-03-05","amount_due":"2250"}'),
	('019cd79e-4600-7f2c-8b10-d3351a8490f6', 'identity', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'api_key.created', 'api_key', '019cd79e-4600-7f2c-8b10-d334df698cde', 'adServer', NULL, NULL, '{"name":"adServer","role":"ingest","advertiser_id":null}'),
	('019cd79e-4600-7f2c-8b10-d3372e4c933f', 'identity', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'api_key.created', 'api_key', '019cd79e-4600-7f2c-8b10-d33696a4e516', 'advertiser', '019bc119-0100-7e88-991b-01d63290cf28', NULL, '{"name":"advertiser","role":"manager","advertiser_id":"019bc119-0100-7e88-991b-01d63290cf28"}'),
	('019cd79e-4600-7f2c-8b10-d3393cebb09e', 'identity', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'api_key.created', 'api_key', '019cd79e-4600-7f2c-8b10-d3385f9e29b3', 'revoked', NULL, NULL, '{"name":"revoked","role":"viewer","advertiser_id":null}'),
	('019cd79e-4600-7f2c-8b10-d33a7c7edb98', 'identity', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'api_key.revoked', 'api_key', '019cd79e-4600-7f2c-8b10-d3385f9e29b3', 'revoked', NULL, '{"name":"revoked","role":"viewer","advertiser_id":null}', NULL),
	('019cd79e-4600-7f2c-8b10-d33cc3426ba3', 'identity', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'user.invited', 'user', '019cd79e-4600-7f2c-8b10-d33bd052759b', 'finance@acme.test', NULL, NULL, '{"email":"finance@acme.test","name":"finance","role":"finance","advertiser_id":null}'),
	('019cd79e-4600-7f2c-8b10-d33edf26def5', 'identity', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'user.invited', 'user', '019cd79e-4600-7f2c-8b10-d33db1e1b6d1', 'viewer@acme.test', NULL, NULL, '{"email":"viewer@acme.test","name":"viewer","role":"viewer","advertiser_id":null}'),
	('019cd79e-4600-7f2c-8b10-d33f96dd4158', 'identity', '2026-03-10 12:00:00+00', 'user:019cd79e-4600-7f2c-8b10-d33bd052759b', 'finance@acme.test', 'user.password_set', 'user', '019cd79e-4600-7f2c-8b10-d33bd052759b', 'finance@acme.test', NULL, NULL, NULL),
	('019cd79e-4600-7f2c-8b10-d3409983a59c', 'identity', '2026-03-10 12:00:00+00', 'user:019cd79e-4600-7f2c-8b10-d33bd052759b', 'finance@acme.test', 'user.signed_in', 'user', '019cd79e-4600-7f2c-8b10-d33bd052759b', 'finance@acme.test', NULL, NULL, NULL),
	('019cd79e-4600-7f2c-8b10-d3419cab6316', 'identity', '2026-03-10 12:00:00+00', 'user:019cd79e-4600-7f2c-8b10-d33bd052759b', 'finance@acme.test', 'user.signed_in', 'user', '019cd79e-4600-7f2c-8b10-d33bd052759b', 'finance@acme.test', NULL, NULL, NULL),
	('019cd79e-4600-7f2c-8b10-d345b6540262', 'billing', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'link_secret.rotated', 'link_secret', '2', NULL, NULL, NULL, '{"number":2,"revoked":0}'),
	('019cd79e-4600-7f2c-8b10-d34a91baaf96', 'catalog', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'advertiser.created', 'advertiser', '019cd79e-4600-7f2c-8b10-d349486b7ddd', 'Newcomer', '019cd79e-4600-7f2c-8b10-d349486b7ddd', NULL, '{"name":"Newcomer","country":"AT","external_id":null,"currency":"EUR","time_zone":"UTC"}'),
	('019cd79e-4600-7f2c-8b10-d34c6a0cbcf7', 'catalog', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.created', 'campaign', '019cd79e-4600-7f2c-8b10-d34b09d7108c', 'Spring', '019bc119-0100-7e88-991b-01d63290cf28', NULL, '{"name":"Spring","rate":"0.30","budget_total":null,"budget_daily":"5.00","starts_on":"2026-04-01","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"status":"active","pricing_model":"cpc","currency":"EUR"}'),
	('019cd79e-4600-7f2c-8b10-d34ed9e8875d', 'catalog', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.created', 'campaign', '019cd79e-4600-7f2c-8b10-d34dcdcbf7a0', 'Summer', '019bc119-0100-7e88-991b-01d63290cf28', NULL, '{"name":"Summer","rate":"0.30","budget_total":null,"budget_daily":"5.00","starts_on":"2026-04-01","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"status":"active","pricing_model":"cpc","currency":"EUR"}'),
	('019cd79e-4600-7f2c-8b10-d350349981d4', 'activity', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'webhook.created', 'webhook', '019cd79e-4600-7f2c-8b10-d34fd5a82382', 'Old', NULL, NULL, '{"origin":"http://receiver.invalid","description":"Old","events":["campaign.budget_low","campaign.budget_spent","funds.low","funds.spent","payment.received","invoice.issued","invoice.overdue","credit_note.issued"],"enabled":true}'),
	('019cd79e-4600-7f2c-8b10-d353ecbbd225', 'activity', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'webhook.tested', 'webhook', '019cd79e-4600-7f2c-8b10-d34fd5a82382', 'Old', NULL, NULL, '{"delivery_id":"019cd79e-4600-7f2c-8b10-d3520de7e15d","message_id":"019cd79e-4600-7f2c-8b10-d351fac6196b","type":"webhook.test"}'),
	('019cd79e-4600-7f2c-8b10-d3567935209b', 'activity', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'webhook.tested', 'webhook', '019cd79e-4600-7f2c-8b10-d34fd5a82382', 'Old', NULL, NULL, '{"delivery_id":"019cd79e-4600-7f2c-8b10-d35520841758","message_id":"019cd79e-4600-7f2c-8b10-d354ec15989d","type":"webhook.test"}'),
	('019cd79e-4600-7f2c-8b10-d357064ebcba', 'activity', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'webhook.changed', 'webhook', '019cd79e-4600-7f2c-8b10-d34fd5a82382', 'Old', NULL, '{"origin":"http://receiver.invalid","description":"Old","events":["campaign.budget_low","campaign.budget_spent","funds.low","funds.spent","payment.received","invoice.issued","invoice.overdue","credit_note.issued"],"enabled":true}', '{"origin":"http://receiver.invalid","description":"Old","events":["campaign.budget_low","campaign.budget_spent","funds.low","funds.spent","payment.received","invoice.issued","invoice.overdue","credit_note.issued"],"enabled":false}'),
	('019cd79e-4600-7f2c-8b10-d35abdbb1f66', 'activity', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'webhook.tested', 'webhook', '019bc119-0100-7e88-991b-01d409400ecc', 'Accounting', NULL, NULL, '{"delivery_id":"019cd79e-4600-7f2c-8b10-d3592793ef62","message_id":"019cd79e-4600-7f2c-8b10-d3588827101c","type":"webhook.test"}');
INSERT INTO acme_activity.migrations VALUES
	(1, 1798675200000, 'CreateActivity1798675200000');
INSERT INTO acme_activity.outbox VALUES
	('019cd79e-4600-7f2c-8b10-d36321752c0f', '{"action":"webhook.changed","subjectId":"019bc119-0100-7e88-991b-01d409400ecc","subjectName":"The books","advertiserId":null,"before":{"origin":"http://receiver.invalid","description":"Accounting","events":["campaign.budget_spent","payment.received","invoice.issued"],"enabled":true},"after":{"origin":"http://receiver.invalid","description":"The books","events":["campaign.budget_spent","payment.received","invoice.issued"],"enabled":true},"id":"019cd79e-4600-7f2c-8b10-d36321752c0f","actor":"key:configured","actorName":"ADTILL_ADMIN_KEY","occurredAt":"2026-03-10T12:00:00.000Z"}');
INSERT INTO acme_activity.webhooks VALUES
	('019cd79e-4600-7f2c-8b10-d34fd5a82382', 'http://receiver.invalid/hook', 'Old', '{campaign.budget_low,campaign.budget_spent,funds.low,funds.spent,payment.received,invoice.issued,invoice.overdue,credit_note.issued}', false, 'whsec_ftpT2tySwgHlavgURp3DyViXmNq7JBXkdYXdff0xevY=', '2026-03-10 12:00:00+00'),
	('019bc119-0100-7e88-991b-01d409400ecc', 'http://receiver.invalid/hook', 'The books', '{campaign.budget_spent,payment.received,invoice.issued}', true, 'whsec_wqYl9myHDDkzii9IN7X/SQK0rtaqJCd80fAKYYD8MOg=', '2026-01-15 10:00:00+00');
INSERT INTO acme_activity_queue.j55f58b2514e028865c9957121984ff64f9462507c3a25f1c34088712 VALUES
	('019cd79e-4600-7f2c-8b10-d35520841758', '019cd79e-4600-7f2c-8b10-d34fd5a82382', 0, NULL, 'retry', 1000, 0, 10, true, '2026-03-10 12:00:07.211356+00', '2026-03-10 11:59:55.925153+00', NULL, NULL, '00:00:40', '2026-03-10 11:59:55.468397+00', NULL, '2026-03-24 11:59:55.468397+00', NULL, NULL, 'standard');
INSERT INTO acme_activity_queue.jc75151f63a5bd4a70c623c3b5578b8a43da225f847aa83bdfd0ef71b VALUES
	('019cd79e-4600-7f2c-8b10-d3592793ef62', '019bc119-0100-7e88-991b-01d409400ecc', 0, NULL, 'retry', 1000, 0, 10, true, '2026-03-10 12:00:07.401348+00', '2026-03-10 11:59:56.426293+00', NULL, NULL, '00:00:40', '2026-03-10 11:59:56.029992+00', NULL, '2026-03-24 11:59:56.029992+00', NULL, NULL, 'standard');
INSERT INTO acme_activity_queue.migrations VALUES
	(1, 1798675200000, 'InstallQueue1798675200000');
INSERT INTO acme_activity_queue.queue VALUES
	('019bc119-0100-7e88-991b-01d409400ecc', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'jc75151f63a5bd4a70c623c3b5578b8a43da225f847aa83bdfd0ef71b', '2026-12-31 10:53:53.397809+00', '2026-12-31 10:53:53.397809+00'),
	('019cd79e-4600-7f2c-8b10-d34fd5a82382', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j55f58b2514e028865c9957121984ff64f9462507c3a25f1c34088712', '2026-12-31 10:54:18.868654+00', '2026-12-31 10:54:18.868654+00');
INSERT INTO acme_activity_queue.version VALUES
	(24, NULL, NULL, NULL);
INSERT INTO acme_billing.accounts VALUES
	('019bc119-0100-7e88-991b-01ea0a87ac98', 'EUR', 'UTC', 2000, 0, -250.926625, 50.926625, NULL, '2026-01', 7, NULL, 1800, 'ample', false),
	('019cd79e-4600-7f2c-8b10-d349486b7ddd', 'EUR', 'UTC', 0, 0, 0, 0, NULL, NULL, 0, NULL, 0, 'spent', false),
	('019bc119-0100-7e88-991b-01d63290cf28', 'EUR', 'Europe/Berlin', 0, 19, 299.33, 3.9, '{"grants": [{"expiresOn": null, "reference": "lasting", "remaining": "0.25"}]}', '2026-01', 19, 25, 251.16512605, 'ample', false),
	('019bc119-0100-7e88-991b-01edb7473d7d', 'JPY', 'Asia/Tokyo', 90000, 0, -2250, 0, NULL, '2026-01', 1, NULL, 90000, 'ample', false);
INSERT INTO acme_billing.buyers VALUES
	('019bc119-0100-7e88-991b-01d63290cf28', 'Müller & Söhne "acme"', 'DE', 'Müller & Söhne KG', NULL, NULL, '{"city": "Köln", "region": null, "street": "Am Markt 2", "postalCode": "50667"}', 'books@mueller.test', 30, 2),
	('019bc119-0100-7e88-991b-01ea0a87ac98', 'Café Lumière', 'FR', NULL, 'reverse_charge', 'FR40303265045', '{"city": "Lyon", "region": null, "street": "3 rue Haute", "postalCode": "69001"}', NULL, 14, 2),
	('019bc119-0100-7e88-991b-01edb7473d7d', '東京商店', 'JP', NULL, 'outside_scope', NULL, '{"city": "Tokyo", "region": null, "street": "1-1 Marunouchi", "postalCode": "100-0005"}', NULL, 30, 2),
	('019cd79e-4600-7f2c-8b10-d349486b7ddd', 'Newcomer', 'AT', NULL, NULL, NULL, NULL, NULL, 30, 1);
INSERT INTO acme_billing.campaigns VALUES
	('019bc119-0100-7e88-991b-01f8ead33d9e', '019bc119-0100-7e88-991b-01d63290cf28', 'cpc', 2, 'b02b413c-ee9c-44e2-90b9-6a86fbf7bd02', 0, 0, false),
	('019bc119-0100-7e88-991b-01fa50f0c8f7', '019bc119-0100-7e88-991b-01d63290cf28', 'cpc', 1, '17ed2004-9c30-4332-ab4d-34f44d14f180', 0, 0, true),
	('019bc119-0100-7e88-991b-01f4bedc8253', '019bc119-0100-7e88-991b-01d63290cf28', 'cpc', 1, 'fe136c47-c1b2-41f9-bb5d-fa442344982d', 1, 0.6, false),
	('019bc119-0100-7e88-991b-01f668fa8de4', '019bc119-0100-7e88-991b-01d63290cf28', 'cpc', 2, '13a05806-f451-4092-baae-a708669b52f0', 0, 0.4, false),
	('019bc119-0100-7e88-991b-01f21f377c1c', '019bc119-0100-7e88-991b-01edb7473d7d', 'cpa', 1, '21427dca-1d62-41ff-b0a5-87c56fb68da7', 2250, 0, false),
	('019bc119-0100-7e88-991b-01f0350cb8cf', '019bc119-0100-7e88-991b-01ea0a87ac98', 'cpm', 1, '225b6f31-64a1-4d57-81ef-d23be26319eb', 215.93075, 0, false),
	('019cd79e-4600-7f2c-8b10-d34b09d7108c', '019bc119-0100-7e88-991b-01d63290cf28', 'cpc', 1, 'dc58d5ee-5d6c-41a3-ba40-fa515c1d3ebb', 0, 0, false),
	('019cd79e-4600-7f2c-8b10-d34dcdcbf7a0', '019bc119-0100-7e88-991b-01d63290cf28', 'cpc', 1, 'f2bfd2d5-c17f-4ed2-bee5-4aea2b8912e2', 0, 0, false),
	('019bc119-0100-7e88-991b-01db7bdd2866', '019bc119-0100-7e88-991b-01d63290cf28', 'cpc', 3, 'ef23fba2-f430-4645-9ff5-4c0abc82a122', 14.79999, 0.5, false);
INSERT INTO acme_billing.daily_totals VALUES
	('019bc119-0100-7e88-991b-01f4bedc8253', '2026-01-15', '2026-01', 0, 4, 0, 4, 1, 1, 0, 0.6, 0),
	('019bc119-0100-7e88-991b-01f668fa8de4', '2026-01-15', '2026-01', 0, 1, 0, 0, 0, 0, 0, 0.4, 0),
	('019bc119-0100-7e88-991b-01f0350cb8cf', '2026-01-15', '2026-01', 40001, 0, 0, 40001, 165.004125, 0, 0, 0, 0),
	('019bc119-0100-7e88-991b-01f21f377c1c', '2026-01-15', '2026-01', 0, 0, 3, 3, 2250, 0, 0, 0, 12800),
	('019bc119-0100-7e88-991b-01db7bdd2866', '2026-01-15', '2026-01', 900, 37, 0, 31, 10.39999, 0.4, 2.4, 0.5, 0),
	('019bc119-0100-7e88-991b-01db7bdd2866', '2026-02-03', '2026-02', 0, 7, 0, 7, 3.5, 0, 0, 0, 0),
	('019bc119-0100-7e88-991b-01db7bdd2866', '2026-01-31', '2026-02', 0, 1, 0, 1, 0.4, 0, 0, 0, 0),
	('019bc119-0100-7e88-991b-01f0350cb8cf', '2026-02-03', '2026-02', 12345, 0, 0, 12345, 50.923125, 0, 0, 0, 0),
	('019bc119-0100-7e88-991b-01db7bdd2866', '2026-03-10', '2026-03', 1, 1, 0, 1, 0.5, 0.5, 0, 0, 0),
	('019bc119-0100-7e88-991b-01f0350cb8cf', '2026-03-10', '2026-03', 1, 0, 0, 1, 0.0035, 0, 0, 0, 0);
INSERT INTO acme_billing.dues VALUES
	('019c22f1-d500-733a-bc5c-d7d40c769059', 0, false),
	('019c22f1-d500-733a-bc5c-d7e758586faa', 0, false),
	('019c22f1-d500-733a-bc5c-d7da7aa67a08', 2250, true),
	('019c22f1-d500-733a-bc5c-d7d7252f819e', 200, true);
INSERT INTO acme_billing.events VALUES
	('2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00', NULL, 2, '2026-01-15', 1, 1, '019bc119-0100-7e88-991b-01d63290cf28', '019bc119-0100-7e88-991b-01db7bdd2866', false, 'click-1', 'click', NULL, 0.4, 0, NULL, 'kettle', 'home', NULL, NULL, NULL),
	('2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00', NULL, 2, '2026-01-15', 1, 30, '019bc119-0100-7e88-991b-01d63290cf28', '019bc119-0100-7e88-991b-01db7bdd2866', false, 'click-2', 'click', 0.333333, 9.99999, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00', NULL, 2, '2026-01-15', 1, 5, '019bc119-0100-7e88-991b-01d63290cf28', '019bc119-0100-7e88-991b-01db7bdd2866', false, 'click-3', 'click', NULL, 2, 0, NULL, 'pan', NULL, NULL, NULL, NULL),
	('2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00', NULL, NULL, '2026-01-15', 1, 900, '019bc119-0100-7e88-991b-01d63290cf28', '019bc119-0100-7e88-991b-01db7bdd2866', false, 'view-1', 'impression', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00', NULL, 4, '2026-01-15', 1, 4, '019bc119-0100-7e88-991b-01d63290cf28', '019bc119-0100-7e88-991b-01f4bedc8253', false, 'over-budget', 'click', NULL, 1, 0.6, 'budget_total_exceeded', NULL, NULL, NULL, 1, NULL),
	('2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00', NULL, 5, '2026-01-15', 1, 1, '019bc119-0100-7e88-991b-01d63290cf28', '019bc119-0100-7e88-991b-01db7bdd2866', false, 'above-rate', 'click', 0.9, 0.4, 0.5, 'above_rate', NULL, NULL, NULL, 0.4, NULL),
	('2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00', NULL, NULL, '2026-01-15', 2, 1, '019bc119-0100-7e88-991b-01d63290cf28', '019bc119-0100-7e88-991b-01f668fa8de4', false, 'while-paused', 'click', NULL, 0, 0.4, 'paused', NULL, NULL, NULL, NULL, NULL),
	('2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00', NULL, 1, '2026-01-15', 1, 40001, '019bc119-0100-7e88-991b-01ea0a87ac98', '019bc119-0100-7e88-991b-01f0350cb8cf', false, 'view-2', 'impression', NULL, 165.004125, 0, NULL, NULL, 'search', NULL, NULL, NULL),
	('2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00', NULL, 1, '2026-01-15', 1, 3, '019bc119-0100-7e88-991b-01edb7473d7d', '019bc119-0100-7e88-991b-01f21f377c1c', false, 'sale-1', 'conversion', NULL, 2250, 0, NULL, NULL, NULL, 12800, NULL, NULL),
	('2026-02-03 10:00:00+00', '2026-02-03 10:00:00+00', NULL, 16, '2026-02-03', 2, 7, '019bc119-0100-7e88-991b-01d63290cf28', '019bc119-0100-7e88-991b-01db7bdd2866', false, 'click-4', 'click', NULL, 3.5, 0, NULL, 'kettle', NULL, NULL, NULL, NULL),
	('2026-01-31 12:00:00+00', '2026-02-03 10:00:00+00', NULL, 16, '2026-01-31', 1, 1, '019bc119-0100-7e88-991b-01d63290cf28', '019bc119-0100-7e88-991b-01db7bdd2866', true, 'late', 'click', NULL, 0.4, 0, NULL, NULL, NULL, NULL, NULL, '2026-02'),
	('2026-02-03 10:00:00+00', '2026-02-03 10:00:00+00', NULL, 6, '2026-02-03', 1, 12345, '019bc119-0100-7e88-991b-01ea0a87ac98', '019bc119-0100-7e88-991b-01f0350cb8cf', false, 'view-3', 'impression', NULL, 50.923125, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('2026-03-10 12:00:00+00', '2026-03-10 12:00:00+00', '2026-03-10 12:00:00+00', NULL, '2026-03-10', 2, 1, '019bc119-0100-7e88-991b-01d63290cf28', '019bc119-0100-7e88-991b-01db7bdd2866', false, '019cd79e-4600-7f2c-8b10-d342ae180186:impression', 'impression', 0.5, 0, 0, NULL, 'kettle', 'home', NULL, NULL, NULL),
	('2026-03-10 12:00:00+00', '2026-03-10 12:00:00+00', '2026-03-10 12:00:00+00', 18, '2026-03-10', 2, 1, '019bc119-0100-7e88-991b-01d63290cf28', '019bc119-0100-7e88-991b-01db7bdd2866', false, '019cd79e-4600-7f2c-8b10-d342ae180186:click', 'click', 0.5, 0.5, 0, NULL, 'kettle', 'home', NULL, 0.5, NULL),
	('2026-03-10 12:00:00+00', '2026-03-10 12:00:00+00', '2026-03-10 12:00:00+00', 7, '2026-03-10', 1, 1, '019bc119-0100-7e88-991b-01ea0a87ac98', '019bc119-0100-7e88-991b-01f0350cb8cf', false, '019cd79e-4600-7f2c-8b10-d3477ced9894:impression', 'impression', 3.5, 0.0035, 0, NULL, NULL, 'home', NULL, NULL, NULL);
INSERT INTO acme_billing.invoices VALUES
	('019c22f1-d500-733a-bc5c-d7d40c769059', 'invoice', 41, 'AD-41', '019bc119-0100-7e88-991b-01d63290cf28', '2026-01', true, '2026-02-03', '2026-03-05', '2026-03-05 23:00:00+00', 'EUR', 0.01, '{"email": null, "taxId": "DE123456789", "address": {"city": "Bonn", "region": null, "street": "Hauptstraße 1", "postalCode": "53111"}, "country": "DE", "legalName": "acme Media GmbH"}', '{"email": "books@mueller.test", "taxId": null, "address": {"city": "Köln", "region": null, "street": "Am Markt 2", "postalCode": "50667"}, "country": "DE", "legalName": "Müller & Söhne KG"}', 'Pay by transfer.
Quote the number.', 'standard', 19, '[{"unit": "click", "month": "2026-01", "promo": "0.4", "amount": "11.99", "quantity": "36", "campaignId": "019bc119-0100-7e88-991b-01db7bdd2866", "description": "clicks", "purchaseOrder": "PO-1"}, {"unit": "click", "month": "2026-01", "promo": "1", "amount": "0", "quantity": "4", "campaignId": "019bc119-0100-7e88-991b-01f4bedc8253", "description": "spent", "purchaseOrder": null}]', 11.99, 2.28, 14.27, 0, 0, NULL, NULL),
	('019c22f1-d500-733a-bc5c-d7d7252f819e', 'invoice', 42, 'AD-42', '019bc119-0100-7e88-991b-01ea0a87ac98', '2026-01', true, '2026-02-03', '2026-02-17', '2026-02-18 00:00:00+00', 'EUR', 0.01, '{"email": null, "taxId": "DE123456789", "address": {"city": "Bonn", "region": null, "street": "Hauptstraße 1", "postalCode": "53111"}, "country": "DE", "legalName": "acme Media GmbH"}', '{"email": null, "taxId": "FR40303265045", "address": {"city": "Lyon", "region": null, "street": "3 rue Haute", "postalCode": "69001"}, "country": "FR", "legalName": "Café Lumière"}', 'Pay by transfer.
Quote the number.', 'reverse_charge', 0, '[{"unit": "impression", "month": "2026-01", "promo": "0", "amount": "165", "quantity": "40001", "campaignId": "019bc119-0100-7e88-991b-01f0350cb8cf", "description": "views", "purchaseOrder": null}, {"unit": null, "month": "2026-01", "promo": "0", "amount": "150", "quantity": "1", "campaignId": "019bc119-0100-7e88-991b-01f0350cb8cf", "description": "Newsletter", "purchaseOrder": null}]', 315, 0, 315, 0, 315, NULL, NULL),
	('019c22f1-d500-733a-bc5c-d7da7aa67a08', 'invoice', 43, 'AD-43', '019bc119-0100-7e88-991b-01edb7473d7d', '2026-01', true, '2026-02-03', '2026-03-05', '2026-03-05 15:00:00+00', 'JPY', 1, '{"email": null, "taxId": "DE123456789", "address": {"city": "Bonn", "region": null, "street": "Hauptstraße 1", "postalCode": "53111"}, "country": "DE", "legalName": "acme Media GmbH"}', '{"email": null, "taxId": null, "address": {"city": "Tokyo", "region": null, "street": "1-1 Marunouchi", "postalCode": "100-0005"}, "country": "JP", "legalName": "東京商店"}', 'Pay by transfer.
Quote the number.', 'outside_scope', 0, '[{"unit": "conversion", "month": "2026-01", "promo": "0", "amount": "2250", "quantity": "3", "campaignId": "019bc119-0100-7e88-991b-01f21f377c1c", "description": "sales", "purchaseOrder": null}]', 2250, 0, 2250, 0, 2250, NULL, NULL),
	('019c22f1-d500-733a-bc5c-d7dc23c3d3d0', 'credit_note', 1, 'CN-AD-1', '019bc119-0100-7e88-991b-01ea0a87ac98', '2026-01', false, '2026-02-03', '2026-02-03', '2026-02-03 10:00:00+00', 'EUR', 0.01, '{"email": null, "taxId": "DE123456789", "address": {"city": "Bonn", "region": null, "street": "Hauptstraße 1", "postalCode": "53111"}, "country": "DE", "legalName": "acme Media GmbH"}', '{"email": null, "taxId": "FR40303265045", "address": {"city": "Lyon", "region": null, "street": "3 rue Haute", "postalCode": "69001"}, "country": "FR", "legalName": "Café Lumière"}', NULL, 'reverse_charge', 0, '[{"unit": null, "month": "2026-01", "promo": "0", "amount": "15", "quantity": "1", "campaignId": null, "description": "Goodwill", "purchaseOrder": null}]', 15, 0, 15, 0, 0, '019c22f1-d500-733a-bc5c-d7d7252f819e', '{"reason": "Goodwill", "reference": "goodwill", "reversalId": null, "invoiceNumber": "AD-42", "invoiceIssuedOn": "2026-02-03"}'),
	('019c22f1-d500-733a-bc5c-d7e46e4eb61b', 'credit_note', 2, 'CN-AD-2', '019bc119-0100-7e88-991b-01d63290cf28', '2026-01', false, '2026-02-03', '2026-02-03', '2026-02-03 10:00:00+00', 'EUR', 0.01, '{"email": null, "taxId": "DE123456789", "address": {"city": "Bonn", "region": null, "street": "Hauptstraße 1", "postalCode": "53111"}, "country": "DE", "legalName": "acme Media GmbH"}', '{"email": "books@mueller.test", "taxId": null, "address": {"city": "Köln", "region": null, "street": "Am Markt 2", "postalCode": "50667"}, "country": "DE", "legalName": "Müller & Söhne KG"}', NULL, 'standard', 19, '[{"unit": "click", "month": "2026-01", "promo": "0", "amount": "2", "quantity": "5", "campaignId": "019bc119-0100-7e88-991b-01db7bdd2866", "description": "clicks", "purchaseOrder": "PO-1"}]', 2, 0.38, 2.38, 0, 0, '019c22f1-d500-733a-bc5c-d7d40c769059', '{"reason": "Bots, found late", "reference": "bots-2", "reversalId": "019c22f1-d500-733a-bc5c-d7e35c78d80f", "invoiceNumber": "AD-41", "invoiceIssuedOn": "2026-02-03"}'),
	('019c22f1-d500-733a-bc5c-d7e758586faa', 'invoice', 44, 'AD-44', '019bc119-0100-7e88-991b-01d63290cf28', '2026-02', false, '2026-02-03', '2026-03-05', '2026-03-05 23:00:00+00', 'EUR', 0.01, '{"email": null, "taxId": "DE123456789", "address": {"city": "Bonn", "region": null, "street": "Hauptstraße 1", "postalCode": "53111"}, "country": "DE", "legalName": "acme Media GmbH"}', '{"email": "books@mueller.test", "taxId": null, "address": {"city": "Köln", "region": null, "street": "Am Markt 2", "postalCode": "50667"}, "country": "DE", "legalName": "Müller & Söhne KG"}', 'Pay by transfer.
Quote the number.', 'standard', 19, '[{"unit": null, "month": "2026-02", "promo": "0", "amount": "12.5", "quantity": "1", "campaignId": null, "description": "Banner design", "purchaseOrder": null}]', 12.5, 2.38, 14.88, 0, 0, NULL, NULL);
INSERT INTO acme_billing.item_totals VALUES
	('019bc119-0100-7e88-991b-01f0350cb8cf', '2026-01-15', '', 'search', 40001, 0, 0, 40001, 165.004125, 0, 0, 0, 0),
	('019bc119-0100-7e88-991b-01db7bdd2866', '2026-01-15', 'kettle', 'home', 0, 1, 0, 0, 0.0, 0, 0.4, 0, 0),
	('019bc119-0100-7e88-991b-01db7bdd2866', '2026-01-15', 'pan', '', 0, 5, 0, 0, 0, 0, 2, 0, 0),
	('019bc119-0100-7e88-991b-01db7bdd2866', '2026-02-03', 'kettle', '', 0, 7, 0, 7, 3.5, 0, 0, 0, 0),
	('019bc119-0100-7e88-991b-01db7bdd2866', '2026-03-10', 'kettle', 'home', 1, 1, 0, 1, 0.5, 0.5, 0, 0, 0),
	('019bc119-0100-7e88-991b-01f0350cb8cf', '2026-03-10', '', 'home', 1, 0, 0, 1, 0.0035, 0, 0, 0, 0);
INSERT INTO acme_billing.link_secrets VALUES
	(1, '\xa2742e79a40849908515af624389efda20677dc23bc6960dafdd654bb0da729a', '\x47bd47fc41ca961a2656ad9cda78942b2b3ce18a9525620e9dcba8c2084a1c24', '2026-01-15 10:00:00+00'),
	(2, '\x438b10690dbf7a6aa2fddf487b891dd82aaa4394c1874c0e733a59a6a48f3aaa', '\x47bd47fc41ca961a2656ad9cda78942b2b3ce18a9525620e9dcba8c2084a1c24', '2026-03-10 12:00:00+00');
INSERT INTO acme_billing.migrations VALUES
	(1, 1798675200000, 'CreateBilling1798675200000'),
	(2, 1798675200001, 'CreateFinance1798675200001'),
	(3, 1798675200005, 'CreateReceipts1798675200005');
INSERT INTO acme_billing.movements VALUES
	('019bc119-0100-7e88-991b-01d953d166d7', '019bc119-0100-7e88-991b-01d63290cf28', 'payment', 'wire-1', 300, '2026-01-14', 'transfer', NULL, NULL, NULL, 1, '2026-01-15 10:00:00+00'),
	('019bc119-0100-7e88-991b-01ff0977a3c7', '019bc119-0100-7e88-991b-01d63290cf28', 'promo_credit', 'welcome', 20, '2026-01-15', 'Welcome', NULL, NULL, '2026-01-31', 3, '2026-01-15 10:00:00+00'),
	('019bc119-0100-7e88-991b-0205f734894a', '019bc119-0100-7e88-991b-01ea0a87ac98', 'fee', 'newsletter', 150, '2026-01-15', 'Newsletter', NULL, '019bc119-0100-7e88-991b-01f0350cb8cf', NULL, 2, '2026-01-15 10:00:00+00'),
	('019bc119-0100-7e88-991b-0208ee083d97', '019bc119-0100-7e88-991b-01d63290cf28', 'payment', 'wire-2', 1000, '2026-01-15', NULL, NULL, NULL, NULL, 7, '2026-01-15 10:00:00+00'),
	('019bc119-0100-7e88-991b-020aa1e681a7', '019bc119-0100-7e88-991b-01d63290cf28', 'void', 'wire-2', 1000, '2026-01-15', 'Chargeback', NULL, NULL, NULL, 8, '2026-01-15 10:00:00+00'),
	('019bc119-0100-7e88-991b-020ce5fd7d3d', '019bc119-0100-7e88-991b-01d63290cf28', 'refund', 'refund-1', 10, '2026-01-15', 'Paid too much', NULL, NULL, NULL, 9, '2026-01-15 10:00:00+00'),
	('019c22f1-d500-733a-bc5c-d7e12bb4c518', '019bc119-0100-7e88-991b-01ea0a87ac98', 'payment', 'wire-3', 100, '2026-02-03', NULL, '019c22f1-d500-733a-bc5c-d7d7252f819e', NULL, NULL, 5, '2026-02-03 10:00:00+00'),
	('019c22f1-d500-733a-bc5c-d7e87ea81b96', '019bc119-0100-7e88-991b-01d63290cf28', 'fee', 'design', 12.5, '2026-02-03', 'Banner design', '019c22f1-d500-733a-bc5c-d7e758586faa', NULL, NULL, 14, '2026-02-03 10:00:00+00'),
	('019c22f1-d500-733a-bc5c-d7ec7b13e9d9', '019bc119-0100-7e88-991b-01d63290cf28', 'promo_credit', 'lasting', 0.75, '2026-02-03', NULL, NULL, NULL, NULL, 17, '2026-02-03 10:00:00+00'),
	('019cd79e-4600-7f2c-8b10-d35ef59b80fa', '019bc119-0100-7e88-991b-01d63290cf28', 'payment', 'wire-4', 40, '2026-03-10', NULL, NULL, NULL, NULL, 19, '2026-03-10 12:00:00+00');
INSERT INTO acme_billing.outbox VALUES
	('019cd79e-4600-7f2c-8b10-d35fe00ed670', '{"action":"payment.received","subjectId":"019cd79e-4600-7f2c-8b10-d35ef59b80fa","subjectName":"wire-4","advertiserId":"019bc119-0100-7e88-991b-01d63290cf28","before":null,"after":{"amount":"40.00","currency":"EUR","reference":"wire-4","date":"2026-03-10","note":null,"invoice_id":null,"campaign_id":null,"expires_on":null,"balance_after":"299.33"},"id":"019cd79e-4600-7f2c-8b10-d35fe00ed670","actor":"key:configured","actorName":"ADTILL_ADMIN_KEY","occurredAt":"2026-03-10T12:00:00.000Z"}');
INSERT INTO acme_billing.postings VALUES
	('019bc119-0100-7e88-991b-01d63290cf28', 1, '2026-01-15 10:00:00+00', '2026-01-14', NULL, 'payment', 'wire-1', 'key:configured', -300, 300, 0, 0, 0, 0, 0, 0, 300),
	('019bc119-0100-7e88-991b-01d63290cf28', 2, '2026-01-15 10:00:00+00', '2026-01-15', '019bc119-0100-7e88-991b-01db7bdd2866', 'charge', 'click-1', 'key:configured', 12.39999, 0, -12.39999, 0, 0, 0, 0, 0, 287.60001),
	('019bc119-0100-7e88-991b-01d63290cf28', 3, '2026-01-15 10:00:00+00', '2026-01-15', NULL, 'promo_credit', 'welcome', 'key:configured', 0, 0, 0, 0, 0, 0, -20, 20, 287.60001),
	('019bc119-0100-7e88-991b-01d63290cf28', 4, '2026-01-15 10:00:00+00', '2026-01-15', '019bc119-0100-7e88-991b-01f4bedc8253', 'charge', 'over-budget', 'key:configured', 0, 0, 0, 0, 0, 0, 1, -1, 287.60001),
	('019bc119-0100-7e88-991b-01d63290cf28', 5, '2026-01-15 10:00:00+00', '2026-01-15', '019bc119-0100-7e88-991b-01db7bdd2866', 'charge', 'above-rate', 'key:configured', 0, 0, 0, 0, 0, 0, 0.4, -0.4, 287.60001),
	('019bc119-0100-7e88-991b-01ea0a87ac98', 1, '2026-01-15 10:00:00+00', '2026-01-15', '019bc119-0100-7e88-991b-01f0350cb8cf', 'charge', 'view-2', 'key:configured', 165.004125, 0, -165.004125, 0, 0, 0, 0, 0, -165.004125),
	('019bc119-0100-7e88-991b-01edb7473d7d', 1, '2026-01-15 10:00:00+00', '2026-01-15', '019bc119-0100-7e88-991b-01f21f377c1c', 'charge', 'sale-1', 'key:configured', 2250, 0, -2250, 0, 0, 0, 0, 0, -2250),
	('019bc119-0100-7e88-991b-01d63290cf28', 6, '2026-01-15 10:00:00+00', '2026-01-15', '019bc119-0100-7e88-991b-01db7bdd2866', 'reversal', 'bots-1', 'key:configured', -0.4, 0, 0.4, 0, 0, 0, 0, 0, 288.00001),
	('019bc119-0100-7e88-991b-01ea0a87ac98', 2, '2026-01-15 10:00:00+00', '2026-01-15', '019bc119-0100-7e88-991b-01f0350cb8cf', 'fee', 'newsletter', 'key:configured', 150, 0, -150, 0, 0, 0, 0, 0, -315.004125),
	('019bc119-0100-7e88-991b-01d63290cf28', 7, '2026-01-15 10:00:00+00', '2026-01-15', NULL, 'payment', 'wire-2', 'key:configured', -1000, 1000, 0, 0, 0, 0, 0, 0, 1288.00001),
	('019bc119-0100-7e88-991b-01d63290cf28', 8, '2026-01-15 10:00:00+00', '2026-01-15', NULL, 'void', 'wire-2', 'key:configured', 1000, -1000, 0, 0, 0, 0, 0, 0, 288.00001),
	('019bc119-0100-7e88-991b-01d63290cf28', 9, '2026-01-15 10:00:00+00', '2026-01-15', NULL, 'refund', 'refund-1', 'key:configured', 10, -10, 0, 0, 0, 0, 0, 0, 278.00001),
	('019bc119-0100-7e88-991b-01d63290cf28', 10, '2026-02-03 10:00:00+00', '2026-02-01', NULL, 'promo_expiry', 'welcome', 'timer', 0, 0, 0, 0, 0, 0, 18.6, -18.6, 278.00001),
	('019bc119-0100-7e88-991b-01d63290cf28', 11, '2026-02-03 10:00:00+00', '2026-02-03', NULL, 'write_off', 'AD-41', 'key:configured', -0.00999, 0, 0, 0, 0.00999, 0, 0, 0, 278.01),
	('019bc119-0100-7e88-991b-01d63290cf28', 12, '2026-02-03 10:00:00+00', '2026-02-03', NULL, 'tax', 'AD-41', 'key:configured', 2.28, 0, 0, 0, 0, -2.28, 0, 0, 275.73),
	('019bc119-0100-7e88-991b-01ea0a87ac98', 3, '2026-02-03 10:00:00+00', '2026-02-03', NULL, 'write_off', 'AD-42', 'key:configured', -0.004125, 0, 0, 0, 0.004125, 0, 0, 0, -315),
	('019bc119-0100-7e88-991b-01ea0a87ac98', 4, '2026-02-03 10:00:00+00', '2026-02-03', NULL, 'credit_note', 'CN-AD-1', 'key:configured', -15, 0, 0, 15, 0, 0, 0, 0, -300),
	('019bc119-0100-7e88-991b-01ea0a87ac98', 5, '2026-02-03 10:00:00+00', '2026-02-03', NULL, 'payment', 'wire-3', 'key:configured', -100, 100, 0, 0, 0, 0, 0, 0, -200),
	('019bc119-0100-7e88-991b-01d63290cf28', 13, '2026-02-03 10:00:00+00', '2026-02-03', NULL, 'credit_note', 'CN-AD-2', 'key:configured', -2.38, 0, 2, 0, 0, 0.38, 0, 0, 278.11),
	('019bc119-0100-7e88-991b-01d63290cf28', 14, '2026-02-03 10:00:00+00', '2026-02-03', NULL, 'fee', 'design', 'key:configured', 12.5, 0, -12.5, 0, 0, 0, 0, 0, 265.61),
	('019bc119-0100-7e88-991b-01d63290cf28', 15, '2026-02-03 10:00:00+00', '2026-02-03', NULL, 'tax', 'AD-44', 'key:configured', 2.38, 0, 0, 0, 0, -2.38, 0, 0, 263.23),
	('019bc119-0100-7e88-991b-01d63290cf28', 16, '2026-02-03 10:00:00+00', '2026-02-03', '019bc119-0100-7e88-991b-01db7bdd2866', 'charge', 'click-4', 'key:configured', 3.9, 0, -3.9, 0, 0, 0, 0, 0, 259.33),
	('019bc119-0100-7e88-991b-01ea0a87ac98', 6, '2026-02-03 10:00:00+00', '2026-02-03', '019bc119-0100-7e88-991b-01f0350cb8cf', 'charge', 'view-3', 'key:configured', 50.923125, 0, -50.923125, 0, 0, 0, 0, 0, -250.923125),
	('019bc119-0100-7e88-991b-01d63290cf28', 17, '2026-02-03 10:00:00+00', '2026-02-03', NULL, 'promo_credit', 'lasting', 'key:configured', 0, 0, 0, 0, 0, 0, -0.75, 0.75, 259.33),
	('019bc119-0100-7e88-991b-01d63290cf28', 18, '2026-03-10 12:00:00+00', '2026-03-10', '019bc119-0100-7e88-991b-01db7bdd2866', 'charge', '019cd79e-4600-7f2c-8b10-d342ae180186:click', 'link', 0, 0, 0, 0, 0, 0, 0.5, -0.5, 259.33),
	('019bc119-0100-7e88-991b-01ea0a87ac98', 7, '2026-03-10 12:00:00+00', '2026-03-10', '019bc119-0100-7e88-991b-01f0350cb8cf', 'charge', '019cd79e-4600-7f2c-8b10-d3477ced9894:impression', 'link', 0.0035, 0, -0.0035, 0, 0, 0, 0, 0, -250.926625),
	('019bc119-0100-7e88-991b-01d63290cf28', 19, '2026-03-10 12:00:00+00', '2026-03-10', NULL, 'payment', 'wire-4', 'key:configured', -40, 40, 0, 0, 0, 0, 0, 0, 299.33);
INSERT INTO acme_billing.reversals VALUES
	('019bc119-0100-7e88-991b-0203cfcc9120', '019bc119-0100-7e88-991b-01d63290cf28', 'bots-1', 'Bots', '{"eventIds": ["click-1"]}', 1, 0.4, 0, '{}', '2026-01-15 10:00:00+00'),
	('019c22f1-d500-733a-bc5c-d7e35c78d80f', '019bc119-0100-7e88-991b-01d63290cf28', 'bots-2', 'Bots, found late', '{"eventIds": ["click-3"]}', 1, 2, 0, '{019c22f1-d500-733a-bc5c-d7e46e4eb61b}', '2026-02-03 10:00:00+00');
INSERT INTO acme_billing.reversed_events VALUES
	('019bc119-0100-7e88-991b-01d63290cf28', 'click-1', '019bc119-0100-7e88-991b-0203cfcc9120'),
	('019bc119-0100-7e88-991b-01d63290cf28', 'click-3', '019c22f1-d500-733a-bc5c-d7e35c78d80f');
INSERT INTO acme_billing.seller VALUES
	(true, 'acme Media GmbH', 'DE', 'DE123456789', '{"city": "Bonn", "region": null, "street": "Hauptstraße 1", "postalCode": "53111"}', 'Pay by transfer.
Quote the number.', 'AD-', 41);
INSERT INTO acme_billing.terms VALUES
	('019bc119-0100-7e88-991b-01db7bdd2866', 1, '2026-01-15 10:00:00+00', 'active', 'clicks', 0.4, 500, 50, '2026-01-15', NULL, 'asap', 'https://shop.test/kettles?from=ad', 'PO-1', 'kettles'),
	('019bc119-0100-7e88-991b-01f0350cb8cf', 1, '2026-01-15 10:00:00+00', 'active', 'views', 4.125, 1500, NULL, '2026-01-10', '2026-06-30', 'even', NULL, NULL, NULL),
	('019bc119-0100-7e88-991b-01f21f377c1c', 1, '2026-01-15 10:00:00+00', 'active', 'sales', 750, 60000, NULL, '2026-01-15', NULL, 'asap', NULL, NULL, NULL),
	('019bc119-0100-7e88-991b-01f4bedc8253', 1, '2026-01-15 10:00:00+00', 'active', 'spent', 0.4, 1, NULL, '2026-01-15', NULL, 'asap', NULL, NULL, NULL),
	('019bc119-0100-7e88-991b-01f668fa8de4', 1, '2026-01-15 10:00:00+00', 'active', 'paused', 0.4, 500, NULL, '2026-01-15', NULL, 'asap', NULL, NULL, NULL),
	('019bc119-0100-7e88-991b-01f8ead33d9e', 1, '2026-01-15 10:00:00+00', 'active', 'archived', 0.4, 500, NULL, '2026-01-15', NULL, 'asap', NULL, NULL, NULL),
	('019bc119-0100-7e88-991b-01fa50f0c8f7', 1, '2026-01-15 10:00:00+00', 'active', 'deleted', 0.4, 500, NULL, '2026-01-15', NULL, 'asap', NULL, NULL, NULL),
	('019bc119-0100-7e88-991b-01f668fa8de4', 2, '2026-01-15 10:00:00+00', 'paused', 'paused', 0.4, 500, NULL, '2026-01-15', NULL, 'asap', NULL, NULL, NULL),
	('019bc119-0100-7e88-991b-01f8ead33d9e', 2, '2026-01-15 10:00:00+00', 'archived', 'archived', 0.4, 500, NULL, '2026-01-15', NULL, 'asap', NULL, NULL, NULL),
	('019bc119-0100-7e88-991b-01db7bdd2866', 2, '2026-02-03 10:00:00+00', 'active', 'clicks', 0.5, 600, 50, '2026-01-15', NULL, 'asap', 'https://shop.test/kettles?from=ad', 'PO-1', 'kettles'),
	('019cd79e-4600-7f2c-8b10-d34b09d7108c', 1, '2026-03-10 12:00:00+00', 'active', 'Spring', 0.3, NULL, 5, '2026-04-01', NULL, 'asap', NULL, NULL, NULL),
	('019cd79e-4600-7f2c-8b10-d34dcdcbf7a0', 1, '2026-03-10 12:00:00+00', 'active', 'Summer', 0.3, NULL, 5, '2026-04-01', NULL, 'asap', NULL, NULL, NULL),
	('019bc119-0100-7e88-991b-01db7bdd2866', 3, '2026-03-10 12:00:00+00', 'active', 'Kettles & pans', 0.5, 600, 50, '2026-01-15', NULL, 'asap', 'https://shop.test/kettles?from=ad', 'PO-1', 'kettles');
INSERT INTO acme_billing.visitor_clicks VALUES
	('5hiMEJyGilBmIXKK3y_sTl', '019cd79e-4600-7f2c-8b10-d342ae180186:click', '2026-03-10 12:00:00+00');
INSERT INTO acme_catalog.advertisers VALUES
	('019bc119-0100-7e88-991b-01d63290cf28', 'Müller & Söhne "acme"', 'DE', 'EUR', 'Europe/Berlin', 'mueller', 1, '2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00'),
	('019bc119-0100-7e88-991b-01ea0a87ac98', 'Café Lumière', 'FR', 'EUR', 'UTC', NULL, 1, '2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00'),
	('019bc119-0100-7e88-991b-01edb7473d7d', '東京商店', 'JP', 'JPY', 'Asia/Tokyo', NULL, 1, '2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00'),
	('019cd79e-4600-7f2c-8b10-d349486b7ddd', 'Newcomer', 'AT', 'EUR', 'UTC', NULL, 1, '2026-03-10 12:00:00+00', '2026-03-10 12:00:00+00');
INSERT INTO acme_catalog.campaigns VALUES
	('019bc119-0100-7e88-991b-01f0350cb8cf', '019bc119-0100-7e88-991b-01ea0a87ac98', 'EUR', 'cpm', 'active', 'views', 4.125, 1500, NULL, '2026-01-10', '2026-06-30', 'even', NULL, NULL, NULL, 1, '2026-01-15', '2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00'),
	('019bc119-0100-7e88-991b-01f21f377c1c', '019bc119-0100-7e88-991b-01edb7473d7d', 'JPY', 'cpa', 'active', 'sales', 750, 60000, NULL, '2026-01-15', NULL, 'asap', NULL, NULL, NULL, 1, '2026-01-15', '2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00'),
	('019bc119-0100-7e88-991b-01f4bedc8253', '019bc119-0100-7e88-991b-01d63290cf28', 'EUR', 'cpc', 'active', 'spent', 0.4, 1, NULL, '2026-01-15', NULL, 'asap', NULL, NULL, NULL, 1, '2026-01-15', '2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00'),
	('019bc119-0100-7e88-991b-01f668fa8de4', '019bc119-0100-7e88-991b-01d63290cf28', 'EUR', 'cpc', 'paused', 'paused', 0.4, 500, NULL, '2026-01-15', NULL, 'asap', NULL, NULL, NULL, 2, '2026-01-15', '2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00'),
	('019bc119-0100-7e88-991b-01f8ead33d9e', '019bc119-0100-7e88-991b-01d63290cf28', 'EUR', 'cpc', 'archived', 'archived', 0.4, 500, NULL, '2026-01-15', NULL, 'asap', NULL, NULL, NULL, 2, '2026-01-15', '2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00'),
	('019cd79e-4600-7f2c-8b10-d34b09d7108c', '019bc119-0100-7e88-991b-01d63290cf28', 'EUR', 'cpc', 'active', 'Spring', 0.3, NULL, 5, '2026-04-01', NULL, 'asap', NULL, NULL, NULL, 1, '2026-03-10', '2026-03-10 12:00:00+00', '2026-03-10 12:00:00+00'),
	('019cd79e-4600-7f2c-8b10-d34dcdcbf7a0', '019bc119-0100-7e88-991b-01d63290cf28', 'EUR', 'cpc', 'active', 'Summer', 0.3, NULL, 5, '2026-04-01', NULL, 'asap', NULL, NULL, NULL, 1, '2026-03-10', '2026-03-10 12:00:00+00', '2026-03-10 12:00:00+00'),
	('019bc119-0100-7e88-991b-01db7bdd2866', '019bc119-0100-7e88-991b-01d63290cf28', 'EUR', 'cpc', 'active', 'Kettles & pans', 0.5, 600, 50, '2026-01-15', NULL, 'asap', 'https://shop.test/kettles?from=ad', 'PO-1', 'kettles', 3, '2026-01-15', '2026-01-15 10:00:00+00', '2026-03-10 12:00:00+00');
INSERT INTO acme_catalog.floors VALUES
	('EUR', 'cpc', 0.25);
INSERT INTO acme_catalog.idempotency_keys VALUES
	('key:configured', 'advertisers', 'advertiser-1', 'f22605ed554e05355cd0c42a68350b8577cd44b41495902ab3b39c99047bc9ae', '{"id":"019cd79e-4600-7f2c-8b10-d349486b7ddd","name":"Newcomer","country":"AT","currency":"EUR","time_zone":"UTC","external_id":null,"version":1,"created_at":"2026-03-10T12:00:00.000Z","updated_at":"2026-03-10T12:00:00.000Z"}', '2026-03-10 12:00:00+00'),
	('key:configured', 'campaigns', 'campaign-1', '643113939edd4329a7c662744997eb3c61de48735c90da05a312b1511fd178c0', '{"id":"019cd79e-4600-7f2c-8b10-d34b09d7108c","advertiser_id":"019bc119-0100-7e88-991b-01d63290cf28","name":"Spring","status":"active","pricing_model":"cpc","currency":"EUR","rate":"0.30","budget_total":null,"budget_daily":"5.00","starts_on":"2026-04-01","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"spend_total":"0.00","spend_today":"0.00","absorbed_total":"0.00","delivery":{"eligible":false,"reason":"not_started"},"version":1,"created_at":"2026-03-10T12:00:00.000Z","updated_at":"2026-03-10T12:00:00.000Z"}', '2026-03-10 12:00:00+00'),
	('key:configured', 'campaigns/batch', 'batch-1', 'e601a53191af32d3caf421e43ddd2d857d0dde7ec5a66f4e50b7b0cee4123b3d', '{"results":[{"status":"created","campaign":{"id":"019cd79e-4600-7f2c-8b10-d34dcdcbf7a0","advertiser_id":"019bc119-0100-7e88-991b-01d63290cf28","name":"Summer","status":"active","pricing_model":"cpc","currency":"EUR","rate":"0.30","budget_total":null,"budget_daily":"5.00","starts_on":"2026-04-01","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"spend_total":"0.00","spend_today":"0.00","absorbed_total":"0.00","delivery":{"eligible":false,"reason":"not_started"},"version":1,"created_at":"2026-03-10T12:00:00.000Z","updated_at":"2026-03-10T12:00:00.000Z"}}]}', '2026-03-10 12:00:00+00');
INSERT INTO acme_catalog.migrations VALUES
	(1, 1798675200000, 'CreateCatalog1798675200000');
INSERT INTO acme_catalog.outbox VALUES
	('019cd79e-4600-7f2c-8b10-d360b4b24dd0', '{"action":"campaign.changed","subjectId":"019bc119-0100-7e88-991b-01db7bdd2866","subjectName":"Kettles & pans","advertiserId":"019bc119-0100-7e88-991b-01d63290cf28","before":{"name":"clicks","rate":"0.50","budget_total":"600.00","budget_daily":"50.00","starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":"https://shop.test/kettles?from=ad","purchase_order":"PO-1","external_id":"kettles","status":"active","pricing_model":"cpc","currency":"EUR"},"after":{"name":"Kettles & pans","rate":"0.50","budget_total":"600.00","budget_daily":"50.00","starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":"https://shop.test/kettles?from=ad","purchase_order":"PO-1","external_id":"kettles","status":"active","pricing_model":"cpc","currency":"EUR"},"id":"019cd79e-4600-7f2c-8b10-d360b4b24dd0","actor":"key:configured","actorName":"ADTILL_ADMIN_KEY","occurredAt":"2026-03-10T12:00:00.000Z"}');
INSERT INTO acme_identity.api_keys VALUES
	('019cd79e-4600-7f2c-8b10-d334df698cde', 'adServer', 'ingest', NULL, '554f8ddad8146f3406e4c13f7fb824e5833568c4d8de05d79c854c6d996622b7', '9b1d', '2026-03-10 12:00:00+00', NULL),
	('019cd79e-4600-7f2c-8b10-d33696a4e516', 'advertiser', 'manager', '019bc119-0100-7e88-991b-01d63290cf28', 'ca9494cef2d8a0a01ed00c17e7e6559d652a3a6d62822137d06b8af792fc45c4', '0ced', '2026-03-10 12:00:00+00', NULL),
	('019cd79e-4600-7f2c-8b10-d3385f9e29b3', 'revoked', 'viewer', NULL, '667c8b6816d778a4ad7e3a54af3bbf410d2974f5521ffe15121154dee3d69d71', '4fac', '2026-03-10 12:00:00+00', '2026-03-10 12:00:00+00'),
	('019cd79e-4600-7f2c-8b10-d361660f6f3d', 'reports', 'viewer', NULL, '6a8dee85a4635db9b87b6a0c19e8c636bd2b68c6b16acecfbeb9d53600736906', '7586', '2026-03-10 12:00:00+00', NULL);
INSERT INTO acme_identity.links VALUES
	('34d20794dd218daba7f3402bf04225281a1e4d1fc4b19492714bcbc86d8ded0d', NULL, '2026-03-11 12:00:00+00'),
	('6748c562a1739466c307b4b9322d51ea9d5cf13db7f3646c382e17127b84970e', '019cd79e-4600-7f2c-8b10-d33db1e1b6d1', '2026-03-17 12:00:00+00');
INSERT INTO acme_identity.migrations VALUES
	(1, 1798675200000, 'CreateIdentity1798675200000');
INSERT INTO acme_identity.outbox VALUES
	('019cd79e-4600-7f2c-8b10-d362dc5d688b', '{"action":"api_key.created","subjectId":"019cd79e-4600-7f2c-8b10-d361660f6f3d","subjectName":"reports","advertiserId":null,"before":null,"after":{"name":"reports","role":"viewer","advertiser_id":null},"id":"019cd79e-4600-7f2c-8b10-d362dc5d688b","actor":"key:configured","actorName":"ADTILL_ADMIN_KEY","occurredAt":"2026-03-10T12:00:00.000Z"}');
INSERT INTO acme_identity.password_attempts VALUES
	('20c406a73c3a1aa559ae518b149380f8d8a4674ee125ef43e983c025694d0dc0', 1, '2026-03-10 12:05:00+00');
INSERT INTO acme_identity.sessions VALUES
	('33ce61ff3a6c0594485ad0f65600eb9bcff8664df2b275b923acb60470e4e7bc', '019cd79e-4600-7f2c-8b10-d33bd052759b', '2026-03-17 12:00:00+00'),
	('2bac19f574734cffe252f527b67d19fd4d6d9a86c277a95de7362e5edb08f60a', '019cd79e-4600-7f2c-8b10-d33bd052759b', '2026-03-17 12:00:00+00');
INSERT INTO acme_identity.users VALUES
	('019cd79e-4600-7f2c-8b10-d33db1e1b6d1', 'viewer@acme.test', 'viewer', 'viewer', NULL, NULL, '2026-03-10 12:00:00+00', NULL),
	('019cd79e-4600-7f2c-8b10-d33bd052759b', 'finance@acme.test', 'finance', 'finance', NULL, '$argon2id$v=19$m=19456,t=2,p=1$tBHgr/2aBdsPvsh7TxA0fw$5PgOvmCD7gKbTx38AAv1hjmPvoWoXkaJPlxnwFaCO8U', '2026-03-10 12:00:00+00', NULL);
INSERT INTO activity.deliveries VALUES
	('019cd79e-4600-7a53-897f-6eda47380aed', '019cd79e-4600-7a53-897f-6ed792c08f7e', '{"id":"019cd79e-4600-7a53-897f-6ed96a98bd8b","type":"webhook.test","timestamp":"2026-03-10T12:00:00.000Z","data":{"id":"019cd79e-4600-7a53-897f-6ed792c08f7e"}}', 'failed', '[{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"},{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"},{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"},{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"},{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"},{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"},{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"},{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"},{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"},{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"},{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"},{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"},{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"},{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"}]', NULL, '2026-03-10 12:00:00+00'),
	('019cd79e-4600-7a53-897f-6edd7512d2d0', '019cd79e-4600-7a53-897f-6ed792c08f7e', '{"id":"019cd79e-4600-7a53-897f-6edc77f7c844","type":"webhook.test","timestamp":"2026-03-10T12:00:00.000Z","data":{"id":"019cd79e-4600-7a53-897f-6ed792c08f7e"}}', 'pending', '[{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"}]', '2026-12-31 10:53:56.192+00', '2026-03-10 12:00:00+00'),
	('019cd79e-4600-7a53-897f-6ee1f922245d', '019bc119-0100-784f-a2c5-4d198ab4447d', '{"id":"019cd79e-4600-7a53-897f-6ee0e48660ec","type":"webhook.test","timestamp":"2026-03-10T12:00:00.000Z","data":{"id":"019bc119-0100-784f-a2c5-4d198ab4447d"}}', 'pending', '[{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"}]', '2026-12-31 10:53:56.321+00', '2026-03-10 12:00:00+00');
INSERT INTO activity.entries VALUES
	('019bc119-0100-784f-a2c5-4d1aace1ef9a', 'activity', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'webhook.created', 'webhook', '019bc119-0100-784f-a2c5-4d198ab4447d', 'Accounting', NULL, NULL, '{"origin":"http://receiver.invalid","description":"Accounting","events":["campaign.budget_spent","payment.received","invoice.issued"],"enabled":true}'),
	('019bc119-0100-784f-a2c5-4d181c9c23a0', 'billing', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'seller.changed', 'seller', 'seller', 'single Media GmbH', NULL, NULL, '{"legal_name":"single Media GmbH","country":"DE","tax_id":"DE123456789","address":{"street":"Hauptstraße 1","city":"Bonn","postal_code":"53111","region":null},"payment_instructions":"Pay by transfer.\nQuote the number.","invoice_prefix":"AD-","first_invoice_number":41}'),
	('019bc119-0100-784f-a2c5-4d1d0bce8c73', 'billing', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'account.changed', 'account', '019bc119-0100-784f-a2c5-4d1b5b731792', 'Müller & Söhne "single"', '019bc119-0100-784f-a2c5-4d1b5b731792', '{"credit_limit":"0.00","low_funds_threshold":null,"tax_rate":"0","tax_category":"outside_scope","legal_name":"Müller & Söhne \"single\"","tax_id":null,"address":null,"billing_email":null,"payment_terms_days":30}', '{"credit_limit":"0.00","low_funds_threshold":"25.00","tax_rate":"19","tax_category":"standard","legal_name":"Müller & Söhne KG","tax_id":null,"address":{"street":"Am Markt 2","city":"Köln","postal_code":"50667","region":null},"billing_email":"books@mueller.test","payment_terms_days":30}'),
	('019bc119-0100-784f-a2c5-4d1fc7abb45a', 'billing', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'payment.received', 'payment', '019bc119-0100-784f-a2c5-4d1e52bff08f', 'wire-1', '019bc119-0100-784f-a2c5-4d1b5b731792', NULL, '{"amount":"300.00","currency":"EUR","reference":"wire-1","date":"2026-01-14","note":"transfer","invoice_id":null,"campaign_id":null,"expires_on":null,"balance_after":"300.00"}'),
	('019bc119-0100-784f-a2c5-4d1c1272c36e', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'advertiser.created', 'advertiser', '019bc119-0100-784f-a2c5-4d1b5b731792', 'Müller & Söhne "single"', '019bc119-0100-784f-a2c5-4d1b5b731792', NULL, '{"name":"Müller & Söhne \"single\"","country":"DE","external_id":"mueller","currency":"EUR","time_zone":"Europe/Berlin"}'),
	('019bc119-0100-784f-a2c5-4d21e7c43d4e', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.created', 'campaign', '019bc119-0100-784f-a2c5-4d2062e73a04', 'clicks', '019bc119-0100-784f-a2c5-4d1b5b731792', NULL, '{"name":"clicks","rate":"0.40","budget_total":"500.00","budget_daily":"50.00","starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":"https://shop.test/kettles?from=ad","purchase_order":"PO-1","external_id":"kettles","status":"active","pricing_model":"cpc","currency":"EUR"}'),
	('019bc119-0100-784f-a2c5-4d26e062a7b4', 'billing', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'account.changed', 'account', '019bc119-0100-784f-a2c5-4d24819fe7a5', 'Café Lumière', '019bc119-0100-784f-a2c5-4d24819fe7a5', '{"credit_limit":"0.00","low_funds_threshold":null,"tax_rate":"0","tax_category":"outside_scope","legal_name":"Café Lumière","tax_id":null,"address":null,"billing_email":null,"payment_terms_days":30}', '{"credit_limit":"2000.00","low_funds_threshold":null,"tax_rate":"0","tax_category":"reverse_charge","legal_name":"Café Lumière","tax_id":"FR40303265045","address":{"street":"3 rue Haute","city":"Lyon","postal_code":"69001","region":null},"billing_email":null,"payment_terms_days":14}'),
	('019bc119-0100-784f-a2c5-4d29cfcbb0e0', 'billing', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'account.changed', 'account', '019bc119-0100-784f-a2c5-4d27134ef109', '東京商店', '019bc119-0100-784f-a2c5-4d27134ef109', '{"credit_limit":"0","low_funds_threshold":null,"tax_rate":"0","tax_category":"outside_scope","legal_name":"東京商店","tax_id":null,"address":null,"billing_email":null,"payment_terms_days":30}', '{"credit_limit":"90000","low_funds_threshold":null,"tax_rate":"0","tax_category":"outside_scope","legal_name":"東京商店","tax_id":null,"address":{"street":"1-1 Marunouchi","city":"Tokyo","postal_code":"100-0005","region":null},"billing_email":null,"payment_terms_days":30}'),
	('019bc119-0100-784f-a2c5-4d23e4866cfa', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'floor.created', 'floor', 'eur/cpc', 'EUR cpc', NULL, NULL, '{"currency":"EUR","pricing_model":"cpc","rate":"0.25"}'),
	('019bc119-0100-784f-a2c5-4d25d7a54147', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'advertiser.created', 'advertiser', '019bc119-0100-784f-a2c5-4d24819fe7a5', 'Café Lumière', '019bc119-0100-784f-a2c5-4d24819fe7a5', NULL, '{"name":"Café Lumière","country":"FR","external_id":null,"currency":"EUR","time_zone":"UTC"}'),
	('019bc119-0100-784f-a2c5-4d2842a27e60', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'advertiser.created', 'advertiser', '019bc119-0100-784f-a2c5-4d27134ef109', '東京商店', '019bc119-0100-784f-a2c5-4d27134ef109', NULL, '{"name":"東京商店","country":"JP","external_id":null,"currency":"JPY","time_zone":"Asia/Tokyo"}'),
	('019bc119-0100-784f-a2c5-4d2b08e6b97d', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.created', 'campaign', '019bc119-0100-784f-a2c5-4d2a5a523368', 'views', '019bc119-0100-784f-a2c5-4d24819fe7a5', NULL, '{"name":"views","rate":"4.125","budget_total":"1500.00","budget_daily":null,"starts_on":"2026-01-10","ends_on":"2026-06-30","pacing":"even","landing_url":null,"purchase_order":null,"external_id":null,"status":"active","pricing_model":"cpm","currency":"EUR"}'),
	('019bc119-0100-784f-a2c5-4d2dcad3e09b', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.created', 'campaign', '019bc119-0100-784f-a2c5-4d2c46bbf474', 'sales', '019bc119-0100-784f-a2c5-4d27134ef109', NULL, '{"name":"sales","rate":"750","budget_total":"60000","budget_daily":null,"starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"status":"active","pricing_model":"cpa","currency":"JPY"}'),
	('019bc119-0100-784f-a2c5-4d2f866fd11b', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.created', 'campaign', '019bc119-0100-784f-a2c5-4d2e9e3b6524', 'spent', '019bc119-0100-784f-a2c5-4d1b5b731792', NULL, '{"name":"spent","rate":"0.40","budget_total":"1.00","budget_daily":null,"starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"status":"active","pricing_model":"cpc","currency":"EUR"}'),
	('019bc119-0100-784f-a2c5-4d31e4b9044d', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.created', 'campaign', '019bc119-0100-784f-a2c5-4d3067e80b18', 'paused', '019bc119-0100-784f-a2c5-4d1b5b731792', NULL, '{"name":"paused","rate":"0.40","budget_total":"500.00","budget_daily":null,"starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"status":"active","pricing_model":"cpc","currency":"EUR"}'),
	('019bc119-0100-784f-a2c5-4d333629be44', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.created', 'campaign', '019bc119-0100-784f-a2c5-4d32cb098f77', 'archived', '019bc119-0100-784f-a2c5-4d1b5b731792', NULL, '{"name":"archived","rate":"0.40","budget_total":"500.00","budget_daily":null,"starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"status":"active","pricing_model":"cpc","currency":"EUR"}'),
	('019bc119-0100-784f-a2c5-4d3595b0067b', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.created', 'campaign', '019bc119-0100-784f-a2c5-4d34ddc00d7e', 'deleted', '019bc119-0100-784f-a2c5-4d1b5b731792', NULL, '{"name":"deleted","rate":"0.40","budget_total":"500.00","budget_daily":null,"starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"status":"active","pricing_model":"cpc","currency":"EUR"}'),
	('019bc119-0100-784f-a2c5-4d3631591177', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.paused', 'campaign', '019bc119-0100-784f-a2c5-4d3067e80b18', 'paused', '019bc119-0100-784f-a2c5-4d1b5b731792', '{"name":"paused","rate":"0.40","budget_total":"500.00","budget_daily":null,"starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"status":"active","pricing_model":"cpc","currency":"EUR"}', '{"name":"paused","rate":"0.40","budget_total":"500.00","budget_daily":null,"starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"status":"paused","pricing_model":"cpc","currency":"EUR"}'),
	('019bc119-0100-784f-a2c5-4d379b50fce5', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.archived', 'campaign', '019bc119-0100-784f-a2c5-4d32cb098f77', 'archived', '019bc119-0100-784f-a2c5-4d1b5b731792', '{"name":"archived","rate":"0.40","budget_total":"500.00","budget_daily":null,"starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"status":"active","pricing_model":"cpc","currency":"EUR"}', '{"name":"archived","rate":"0.40","budget_total":"500.00","budget_daily":null,"starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"status":"archived","pricing_model":"cpc","currency":"EUR"}'),
	('019bc119-0100-784f-a2c5-4d38b8e7332c', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.deleted', 'campaign', '019bc119-0100-784f-a2c5-4d34ddc00d7e', 'deleted', '019bc119-0100-784f-a2c5-4d1b5b731792', '{"name":"deleted","rate":"0.40","budget_total":"500.00","budget_daily":null,"starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"status":"active","pricing_model":"cpc","currency":"EUR"}', NULL),
	('019bc119-0100-784f-a2c5-4d3ab69ea628', 'billing', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'promo_credit.granted', 'promo_credit', '019bc119-0100-784f-a2c5-4d397befd231', 'welcome', '019bc119-0100-784f-a2c5-4d1b5b731792', NULL, '{"amount":"20.00","currency":"EUR","reference":"welcome","date":"2026-01-15","note":"Welcome","invoice_id":null,"campaign_id":null,"expires_on":"2026-01-31","balance_after":"287.60001"}'),
	('019bc119-0100-784f-a2c5-4d3b46cca39d', 'billing', '2026-01-15 10:00:00+00', 'system', NULL, 'campaign.budget_low', 'campaign', '019bc119-0100-784f-a2c5-4d2e9e3b6524', 'spent', '019bc119-0100-784f-a2c5-4d1b5b731792', NULL, '{"name":"spent","external_id":null,"period":"total","day":null,"budget":"1.00","spend":"1.00","currency":"EUR"}'),
	('019bc119-0100-784f-a2c5-4d3c16109337', 'billing', '2026-01-15 10:00:00+00', 'system', NULL, 'campaign.budget_spent', 'campaign', '019bc119-0100-784f-a2c5-4d2e9e3b6524', 'spent', '019bc119-0100-784f-a2c5-4d1b5b731792', NULL, '{"name":"spent","external_id":null,"period":"total","day":null,"budget":"1.00","spend":"1.00","currency":"EUR"}'),
	('019bc119-0100-784f-a2c5-4d3e7dbea8ca', 'billing', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'reversal.made', 'reversal', '019bc119-0100-784f-a2c5-4d3da7c62932', 'bots-1', '019bc119-0100-784f-a2c5-4d1b5b731792', NULL, '{"amount":"0.40","promo":"0.00","currency":"EUR","reference":"bots-1","reason":"Bots","event_count":1,"credit_note_ids":[]}'),
	('019bc119-0100-784f-a2c5-4d40b6f7e758', 'billing', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'fee.charged', 'fee', '019bc119-0100-784f-a2c5-4d3f8837b219', 'newsletter', '019bc119-0100-784f-a2c5-4d24819fe7a5', NULL, '{"amount":"150.00","currency":"EUR","reference":"newsletter","date":"2026-01-15","note":"Newsletter","invoice_id":null,"campaign_id":"019bc119-0100-784f-a2c5-4d2a5a523368","expires_on":null,"balance_after":"-315.004125"}'),
	('019bc119-0100-784f-a2c5-4d42cd57c1a1', 'billing', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'payment.received', 'payment', '019bc119-0100-784f-a2c5-4d41f49c743f', 'wire-2', '019bc119-0100-784f-a2c5-4d1b5b731792', NULL, '{"amount":"1000.00","currency":"EUR","reference":"wire-2","date":"2026-01-15","note":null,"invoice_id":null,"campaign_id":null,"expires_on":null,"balance_after":"1288.00001"}'),
	('019bc119-0100-784f-a2c5-4d44989ecce1', 'billing', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'payment.voided', 'payment', '019bc119-0100-784f-a2c5-4d41f49c743f', 'wire-2', '019bc119-0100-784f-a2c5-4d1b5b731792', NULL, '{"amount":"1000.00","currency":"EUR","reference":"wire-2","date":"2026-01-15","note":"Chargeback","invoice_id":null,"campaign_id":null,"expires_on":null,"balance_after":"288.00001"}'),
	('019bc119-0100-784f-a2c5-4d46df0ec5e7', 'billing', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'refund.paid', 'refund', '019bc119-0100-784f-a2c5-4d457c5017b9', 'refund-1', '019bc119-0100-784f-a2c5-4d1b5b731792', NULL, '{"amount":"10.00","currency":"EUR","reference":"refund-1","date":"2026-01-15","note":"Paid too much","invoice_id":null,"campaign_id":null,"expires_on":null,"balance_after":"278.00001"}'),
	('019c22f1-d500-74e5-ae1b-0b96e61cfb01', 'billing', '2026-02-03 10:00:00+00', 'timer', NULL, 'promo_credit.expired', 'promo_credit', '019bc119-0100-784f-a2c5-4d1b5b731792', 'welcome', '019bc119-0100-784f-a2c5-4d1b5b731792', '{"expires_on":"2026-01-31","reference":"welcome","remaining":"18.60","currency":"EUR"}', NULL),
	('019c22f1-d500-74e5-ae1b-0b9707d6939d', 'billing', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'account.month_closed', 'account', '019bc119-0100-784f-a2c5-4d1b5b731792', NULL, '019bc119-0100-784f-a2c5-4d1b5b731792', '{"closed_through":null}', '{"closed_through":"2026-01"}'),
	('019c22f1-d500-74e5-ae1b-0b997efd6dd4', 'billing', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'invoice.issued', 'invoice', '019c22f1-d500-74e5-ae1b-0b982a3f44fe', 'AD-41', '019bc119-0100-784f-a2c5-4d1b5b731792', NULL, '{"number":"AD-41","month":"2026-01","issued_on":"2026-02-03","currency":"EUR","subtotal":"11.99","tax":"2.28","total":"14.27","due_on":"2026-03-05","amount_due":"0.00"}'),
	('019c22f1-d500-74e5-ae1b-0b9a26c264eb', 'billing', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'account.month_closed', 'account', '019bc119-0100-784f-a2c5-4d24819fe7a5', NULL, '019bc119-0100-784f-a2c5-4d24819fe7a5', '{"closed_through":null}', '{"closed_through":"2026-01"}'),
	('019c22f1-d500-74e5-ae1b-0b9c3fab0cac', 'billing', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'invoice.issued', 'invoice', '019c22f1-d500-74e5-ae1b-0b9bfb1bc38e', 'AD-42', '019bc119-0100-784f-a2c5-4d24819fe7a5', NULL, '{"number":"AD-42","month":"2026-01","issued_on":"2026-02-03","currency":"EUR","subtotal":"315.00","tax":"0.00","total":"315.00","due_on":"2026-02-17","amount_due":"315.00"}'),
	('019c22f1-d500-74e5-ae1b-0b9dc47b833f', 'billing', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'account.month_closed', 'account', '019bc119-0100-784f-a2c5-4d27134ef109', NULL, '019bc119-0100-784f-a2c5-4d27134ef109', '{"closed_through":null}', '{"closed_through":"2026-01"}'),
	('019c22f1-d500-74e5-ae1b-0b9f947acd2b', 'billing', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'invoice.issued', 'invoice', '019c22f1-d500-74e5-ae1b-0b9e887874f0', 'AD-43', '019bc119-0100-784f-a2c5-4d27134ef109', NULL, '{"number":"AD-43","month":"2026-01","issued_on":"2026-02-03","currency":"JPY","subtotal":"2250","tax":"0","total":"2250","due_on":"2026-03-05","amount_due":"2250"}'),
	('019c22f1-d500-74e5-ae1b-0ba176bcba37', 'billing', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'credit_note.issued', 'credit_note', '019c22f1-d500-74e5-ae1b-0ba04b7484ac', 'CN-AD-1', '019bc119-0100-784f-a2c5-4d24819fe7a5', NULL, '{"number":"CN-AD-1","month":"2026-01","issued_on":"2026-02-03","currency":"EUR","subtotal":"15.00","tax":"0.00","total":"15.00","invoice_id":"019c22f1-d500-74e5-ae1b-0b9bfb1bc38e","invoice_number":"AD-42","reason":"Goodwill"}'),
	('019c22f1-d500-74e5-ae1b-0baf16bc4e80', 'catalog', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.changed', 'campaign', '019bc119-0100-784f-a2c5-4d2062e73a04', 'clicks', '019bc119-0100-784f-a2c5-4d1b5b731792', '{"name":"clicks","rate":"0.40","budget_total":"500.00","budget_daily":"50.00","starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":"https://shop.test/kettles?from=ad","purchase_order":"PO-1","external_id":"kettles","status":"active","pricing_model":"cpc","currency":"EUR"}', '{"name":"clicks","rate":"0.50","budget_total":"600.00","budget_daily":"50.00","starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":"https://shop.test/kettles?from=ad","purchase_order":"PO-1","external_id":"kettles","status":"active","pricing_model":"cpc","currency":"EUR"}'),
	('019c22f1-d500-74e5-ae1b-0ba69610298a', 'billing', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'payment.received', 'payment', '019c22f1-d500-74e5-ae1b-0ba57b611def', 'wire-3', '019bc119-0100-784f-a2c5-4d24819fe7a5', NULL, '{"amount":"100.00","currency":"EUR","reference":"wire-3","date":"2026-02-03","note":null,"invoice_id":"019c22f1-d500-74e5-ae1b-0b9bfb1bc38e","campaign_id":null,"expires_on":null,"balance_after":"-200.00"}'),
	('019c22f1-d500-74e5-ae1b-0ba93e52016e', 'billing', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'credit_note.issued', 'credit_note', '019c22f1-d500-74e5-ae1b-0ba802b7aa93', 'CN-AD-2', '019bc119-0100-784f-a2c5-4d1b5b731792', NULL, '{"number":"CN-AD-2","month":"2026-01","issued_on":"2026-02-03","currency":"EUR","subtotal":"2.00","tax":"0.38","total":"2.38","invoice_id":"019c22f1-d500-74e5-ae1b-0b982a3f44fe","invoice_number":"AD-41","reason":"Bots, found late"}'),
	('019c22f1-d500-74e5-ae1b-0baa1d0c4b1b', 'billing', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'reversal.made', 'reversal', '019c22f1-d500-74e5-ae1b-0ba7cbc74c43', 'bots-2', '019bc119-0100-784f-a2c5-4d1b5b731792', NULL, '{"amount":"2.00","promo":"0.00","currency":"EUR","reference":"bots-2","reason":"Bots, found late","event_count":1,"credit_note_ids":["019c22f1-d500-74e5-ae1b-0ba802b7aa93"]}'),
	('019c22f1-d500-74e5-ae1b-0bad50dc729b', 'billing', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'fee.charged', 'fee', '019c22f1-d500-74e5-ae1b-0bacd6d8d972', 'design', '019bc119-0100-784f-a2c5-4d1b5b731792', NULL, '{"amount":"12.50","currency":"EUR","reference":"design","date":"2026-02-03","note":"Banner design","invoice_id":"019c22f1-d500-74e5-ae1b-0bab3e7055cd","campaign_id":null,"expires_on":null,"balance_after":"265.61"}'),
	('019c22f1-d500-74e5-ae1b-0baeb524d4f9', 'billing', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'invoice.issued', 'invoice', '019c22f1-d500-74e5-ae1b-0bab3e7055cd', 'AD-44', '019bc119-0100-784f-a2c5-4d1b5b731792', NULL, '{"number":"AD-44","month":"2026-02","issued_on":"2026-02-03","currency":"EUR","subtotal":"12.50","tax":"2.38","total":"14.88","due_on":"2026-03-05","amount_due":"0.00"}'),
	('019c22f1-d500-74e5-ae1b-0bb1f7eefc8e', 'billing', '2026-02-03 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'promo_credit.granted', 'promo_credit', '019c22f1-d500-74e5-ae1b-0bb094c66709', 'lasting', '019bc119-0100-784f-a2c5-4d1b5b731792', NULL, '{"amount":"0.75","currency":"EUR","reference":"lasting","date":"2026-02-03","note":null,"invoice_id":null,"campaign_id":null,"expires_on":null,"balance_after":"259.33"}'),
	('019c2819-1b60-77e3-88bd-5a3e5f15ef92', 'catalog', '2026-02-04 10:01:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.changed', 'campaign', '019bc119-0100-784f-a2c5-4d2a5a523368', 'views', '019bc119-0100-784f-a2c5-4d24819fe7a5', '{"name":"views","rate":"4.125","budget_total":"1500.00","budget_daily":null,"starts_on":"2026-01-10","ends_on":"2026-06-30","pacing":"even","landing_url":null,"purchase_order":null,"external_id":null,"status":"active","pricing_model":"cpm","currency":"EUR"}', '{"name":"views","rate":"4.125","budget_total":"1800.00","budget_daily":null,"starts_on":"2026-01-10","ends_on":"2026-06-30","pacing":"even","landing_url":null,"purchase_order":null,"external_id":null,"status":"active","pricing_model":"cpm","currency":"EUR"}'),
	('019cd79e-4600-7a53-897f-6ebae5fdc006', 'billing', '2026-03-10 12:00:00+00', 'system', NULL, 'invoice.overdue', 'invoice', '019c22f1-d500-74e5-ae1b-0b9bfb1bc38e', 'AD-42', '019bc119-0100-784f-a2c5-4d24819fe7a5', NULL, '{"number":"AD-42","month":"2026-01","issued_on":"2026-02-03","currency":"EUR","subtotal":"315.00","tax":"0.00","total":"315.00","due_on":"2026-02-17","amount_due":"200.00"}'),
	('019cd79e-4600-7a53-897f-6ebb01070829', 'billing', '2026-03-10 12:00:00+00', 'system', NULL, 'invoice.overdue', 'invoice', '019c22f1-d500-74e5-ae1b-0b9e887874f0', 'AD-43', '019bc119-0100-784f-a2c5-4d27134ef109', NULL, '{"number":"AD-43","month":"2026-01","issued_on":"2026-02-03","currency":"JPY","subtotal":"2250","tax":"0","total":"2250","due_on":"2026-03-05","amount_due":"2250"}'),
	('019cd79e-4600-7a53-897f-6ebd8f630978', 'identity', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'api_key.created', 'api_key', '019cd79e-4600-7a53-897f-6ebcae53ffd7', 'adServer', NULL, NULL, '{"name":"adServer","role":"ingest","advertiser_id":null}'),
	('019cd79e-4600-7a53-897f-6ebf31accd7f', 'identity', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'api_key.created', 'api_key', '019cd79e-4600-7a53-897f-6ebeb6477153', 'advertiser', '019bc119-0100-784f-a2c5-4d1b5b731792', NULL, '{"name":"advertiser","role":"manager","advertiser_id":"019bc119-0100-784f-a2c5-4d1b5b731792"}'),
	('019cd79e-4600-7a53-897f-6ec1ccdd3892', 'identity', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'api_key.created', 'api_key', '019cd79e-4600-7a53-897f-6ec036013863', 'revoked', NULL, NULL, '{"name":"revoked","role":"viewer","advertiser_id":null}'),
	('019cd79e-4600-7a53-897f-6ec257b45891', 'identity', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'api_key.revoked', 'api_key', '019cd79e-4600-7a53-897f-6ec036013863', 'revoked', NULL, '{"name":"revoked","role":"viewer","advertiser_id":null}', NULL),
	('019cd79e-4600-7a53-897f-6ec4bd782448', 'identity', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'user.invited', 'user', '019cd79e-4600-7a53-897f-6ec39302addc', 'finance@single.test', NULL, NULL, '{"email":"finance@single.test","name":"finance","role":"finance","advertiser_id":null}'),
	('019cd79e-4600-7a53-897f-6ec6e00bfeef', 'identity', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'user.invited', 'user', '019cd79e-4600-7a53-897f-6ec5d8938b18', 'viewer@single.test', NULL, NULL, '{"email":"viewer@single.test","name":"viewer","role":"viewer","advertiser_id":null}'),
	('019cd79e-4600-7a53-897f-6ec718e5a539', 'identity', '2026-03-10 12:00:00+00', 'user:019cd79e-4600-7a53-897f-6ec39302addc', 'finance@single.test', 'user.password_set', 'user', '019cd79e-4600-7a53-897f-6ec39302addc', 'finance@single.test', NULL, NULL, NULL),
	('019cd79e-4600-7a53-897f-6ec815d14bd4', 'identity', '2026-03-10 12:00:00+00', 'user:019cd79e-4600-7a53-897f-6ec39302addc', 'finance@single.test', 'user.signed_in', 'user', '019cd79e-4600-7a53-897f-6ec39302addc', 'finance@single.test', NULL, NULL, NULL),
	('019cd79e-4600-7a53-897f-6ec9e9c4c3a1', 'identity', '2026-03-10 12:00:00+00', 'user:019cd79e-4600-7a53-897f-6ec39302addc', 'finance@single.test', 'user.signed_in', 'user', '019cd79e-4600-7a53-897f-6ec39302addc', 'finance@single.test', NULL, NULL, NULL),
	('019cd79e-4600-7a53-897f-6ecd8c56b9c4', 'billing', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'link_secret.rotated', 'link_secret', '2', NULL, NULL, NULL, '{"number":2,"revoked":0}'),
	('019cd79e-4600-7a53-897f-6ed235914c1c', 'catalog', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'advertiser.created', 'advertiser', '019cd79e-4600-7a53-897f-6ed17dd7280b', 'Newcomer', '019cd79e-4600-7a53-897f-6ed17dd7280b', NULL, '{"name":"Newcomer","country":"AT","external_id":null,"currency":"EUR","time_zone":"UTC"}'),
	('019cd79e-4600-7a53-897f-6ed45575f0bf', 'catalog', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.created', 'campaign', '019cd79e-4600-7a53-897f-6ed399d528e5', 'Spring', '019bc119-0100-784f-a2c5-4d1b5b731792', NULL, '{"name":"Spring","rate":"0.30","budget_total":null,"budget_daily":"5.00","starts_on":"2026-04-01","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"status":"active","pricing_model":"cpc","currency":"EUR"}'),
	('019cd79e-4600-7a53-897f-6ed6803a6670', 'catalog', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.created', 'campaign', '019cd79e-4600-7a53-897f-6ed53f6ac45b', 'Summer', '019bc119-0100-784f-a2c5-4d1b5b731792', NULL, '{"name":"Summer","rate":"0.30","budget_total":null,"budget_daily":"5.00","starts_on":"2026-04-01","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"status":"active","pricing_model":"cpc","currency":"EUR"}'),
	('019cd79e-4600-7a53-897f-6ed83ed6f559', 'activity', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'webhook.created', 'webhook', '019cd79e-4600-7a53-897f-6ed792c08f7e', 'Old', NULL, NULL, '{"origin":"http://receiver.invalid","description":"Old","events":["campaign.budget_low","campaign.budget_spent","funds.low","funds.spent","payment.received","invoice.issued","invoice.overdue","credit_note.issued"],"enabled":true}'),
	('019cd79e-4600-7a53-897f-6edb0835f036', 'activity', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'webhook.tested', 'webhook', '019cd79e-4600-7a53-897f-6ed792c08f7e', 'Old', NULL, NULL, '{"delivery_id":"019cd79e-4600-7a53-897f-6eda47380aed","message_id":"019cd79e-4600-7a53-897f-6ed96a98bd8b","type":"webhook.test"}'),
	('019cd79e-4600-7a53-897f-6ede3e090bff', 'activity', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'webhook.tested', 'webhook', '019cd79e-4600-7a53-897f-6ed792c08f7e', 'Old', NULL, NULL, '{"delivery_id":"019cd79e-4600-7a53-897f-6edd7512d2d0","message_id":"019cd79e-4600-7a53-897f-6edc77f7c844","type":"webhook.test"}'),
	('019cd79e-4600-7a53-897f-6edff129214b', 'activity', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'webhook.changed', 'webhook', '019cd79e-4600-7a53-897f-6ed792c08f7e', 'Old', NULL, '{"origin":"http://receiver.invalid","description":"Old","events":["campaign.budget_low","campaign.budget_spent","funds.low","funds.spent","payment.received","invoice.issued","invoice.overdue","credit_note.issued"],"enabled":true}', '{"origin":"http://receiver.invalid","description":"Old","events":["campaign.budget_low","campaign.budget_spent","funds.low","funds.spent","payment.received","invoice.issued","invoice.overdue","credit_note.issued"],"enabled":false}'),
	('019cd79e-4600-7a53-897f-6ee211129c01', 'activity', '2026-03-10 12:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'webhook.tested', 'webhook', '019bc119-0100-784f-a2c5-4d198ab4447d', 'Accounting', NULL, NULL, '{"delivery_id":"019cd79e-4600-7a53-897f-6ee1f922245d","message_id":"019cd79e-4600-7a53-897f-6ee0e48660ec","type":"webhook.test"}');
INSERT INTO activity.migrations VALUES
	(1, 1798675200000, 'CreateActivity1798675200000');
INSERT INTO activity.outbox VALUES
	('019cd79e-4600-7a53-897f-6ee8bf5e9d83', '{"action":"webhook.changed","subjectId":"019bc119-0100-784f-a2c5-4d198ab4447d","subjectName":"The books","advertiserId":null,"before":{"origin":"http://receiver.invalid","description":"Accounting","events":["campaign.budget_spent","payment.received","invoice.issued"],"enabled":true},"after":{"origin":"http://receiver.invalid","description":"The books","events":["campaign.budget_spent","payment.received","invoice.issued"],"enabled":true},"id":"019cd79e-4600-7a53-897f-6ee8bf5e9d83","actor":"key:configured","actorName":"ADTILL_ADMIN_KEY","occurredAt":"2026-03-10T12:00:00.000Z"}');
INSERT INTO activity.webhooks VALUES
	('019cd79e-4600-7a53-897f-6ed792c08f7e', 'http://receiver.invalid/hook', 'Old', '{campaign.budget_low,campaign.budget_spent,funds.low,funds.spent,payment.received,invoice.issued,invoice.overdue,credit_note.issued}', false, 'whsec_5QVh8kY6z5t1aI98GCvdAEE6kswcGIDA1mhbCu30v0E=', '2026-03-10 12:00:00+00'),
	('019bc119-0100-784f-a2c5-4d198ab4447d', 'http://receiver.invalid/hook', 'The books', '{campaign.budget_spent,payment.received,invoice.issued}', true, 'whsec_joQIfOrEf3SJrKlc1+C6UB6IHqgsBJMhW3dTEmkYWWE=', '2026-01-15 10:00:00+00');
INSERT INTO activity_queue.j85c20c02478f83fa8193eb352c1452ccdd06ce86a40908dfeaff269f VALUES
	('019cd79e-4600-7a53-897f-6edd7512d2d0', '019cd79e-4600-7a53-897f-6ed792c08f7e', 0, NULL, 'retry', 1000, 0, 10, true, '2026-03-10 12:00:10.050703+00', '2026-03-10 11:59:56.234377+00', NULL, NULL, '00:00:40', '2026-03-10 11:59:55.770926+00', NULL, '2026-03-24 11:59:55.770926+00', NULL, NULL, 'standard');
INSERT INTO activity_queue.ja8e084ec707c4fda0a30f8f0e90f0de9e2361d8c1facfeb79650e85b VALUES
	('019cd79e-4600-7a53-897f-6ee1f922245d', '019bc119-0100-784f-a2c5-4d198ab4447d', 0, NULL, 'retry', 1000, 0, 10, true, '2026-03-10 12:00:10.179223+00', '2026-03-10 11:59:56.740898+00', NULL, NULL, '00:00:40', '2026-03-10 11:59:56.301113+00', NULL, '2026-03-24 11:59:56.301113+00', NULL, NULL, 'standard');
INSERT INTO activity_queue.migrations VALUES
	(1, 1798675200000, 'InstallQueue1798675200000');
INSERT INTO activity_queue.queue VALUES
	('019bc119-0100-784f-a2c5-4d198ab4447d', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'ja8e084ec707c4fda0a30f8f0e90f0de9e2361d8c1facfeb79650e85b', '2026-12-31 10:52:44.96752+00', '2026-12-31 10:52:44.96752+00'),
	('019cd79e-4600-7a53-897f-6ed792c08f7e', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j85c20c02478f83fa8193eb352c1452ccdd06ce86a40908dfeaff269f', '2026-12-31 10:53:34.630912+00', '2026-12-31 10:53:34.630912+00');
INSERT INTO activity_queue.version VALUES
	(24, NULL, NULL, NULL);
INSERT INTO billing.accounts VALUES
	('019bc119-0100-784f-a2c5-4d24819fe7a5', 'EUR', 'UTC', 2000, 0, -250.926625, 50.926625, NULL, '2026-01', 7, NULL, 1800, 'ample', false),
	('019cd79e-4600-7a53-897f-6ed17dd7280b', 'EUR', 'UTC', 0, 0, 0, 0, NULL, NULL, 0, NULL, 0, 'spent', false),
	('019bc119-0100-784f-a2c5-4d1b5b731792', 'EUR', 'Europe/Berlin', 0, 19, 299.33, 3.9, '{"grants": [{"expiresOn": null, "reference": "lasting", "remaining": "0.25"}]}', '2026-01', 19, 25, 251.16512605, 'ample', false),
	('019bc119-0100-784f-a2c5-4d27134ef109', 'JPY', 'Asia/Tokyo', 90000, 0, -2250, 0, NULL, '2026-01', 1, NULL, 90000, 'ample', false);
INSERT INTO billing.buyers VALUES
	('019bc119-0100-784f-a2c5-4d1b5b731792', 'Müller & Söhne "single"', 'DE', 'Müller & Söhne KG', NULL, NULL, '{"city": "Köln", "region": null, "street": "Am Markt 2", "postalCode": "50667"}', 'books@mueller.test', 30, 2),
	('019bc119-0100-784f-a2c5-4d24819fe7a5', 'Café Lumière', 'FR', NULL, 'reverse_charge', 'FR40303265045', '{"city": "Lyon", "region": null, "street": "3 rue Haute", "postalCode": "69001"}', NULL, 14, 2),
	('019bc119-0100-784f-a2c5-4d27134ef109', '東京商店', 'JP', NULL, 'outside_scope', NULL, '{"city": "Tokyo", "region": null, "street": "1-1 Marunouchi", "postalCode": "100-0005"}', NULL, 30, 2),
	('019cd79e-4600-7a53-897f-6ed17dd7280b', 'Newcomer', 'AT', NULL, NULL, NULL, NULL, NULL, 30, 1);
INSERT INTO billing.campaigns VALUES
	('019bc119-0100-784f-a2c5-4d32cb098f77', '019bc119-0100-784f-a2c5-4d1b5b731792', 'cpc', 2, 'e7fc93e2-970c-4d69-a981-a5f335bfd01d', 0, 0, false),
	('019bc119-0100-784f-a2c5-4d34ddc00d7e', '019bc119-0100-784f-a2c5-4d1b5b731792', 'cpc', 1, 'b74f914a-b089-4bd7-af1e-0a0771cabb71', 0, 0, true),
	('019bc119-0100-784f-a2c5-4d2e9e3b6524', '019bc119-0100-784f-a2c5-4d1b5b731792', 'cpc', 1, 'd440f24b-e47d-4b15-aa62-509e18e456ef', 1, 0.6, false),
	('019bc119-0100-784f-a2c5-4d3067e80b18', '019bc119-0100-784f-a2c5-4d1b5b731792', 'cpc', 2, '1eb3ebef-cfee-4cf6-9e62-19acb200f7f5', 0, 0.4, false),
	('019bc119-0100-784f-a2c5-4d2c46bbf474', '019bc119-0100-784f-a2c5-4d27134ef109', 'cpa', 1, 'aa2b2ef6-5cbe-4076-8c2e-508e20625665', 2250, 0, false),
	('019bc119-0100-784f-a2c5-4d2a5a523368', '019bc119-0100-784f-a2c5-4d24819fe7a5', 'cpm', 2, '4af61bbf-ceaa-47d1-a6d1-924047bc668c', 215.93075, 0, false),
	('019cd79e-4600-7a53-897f-6ed399d528e5', '019bc119-0100-784f-a2c5-4d1b5b731792', 'cpc', 1, '800c5910-1aab-4f8c-bdab-606907978706', 0, 0, false),
	('019cd79e-4600-7a53-897f-6ed53f6ac45b', '019bc119-0100-784f-a2c5-4d1b5b731792', 'cpc', 1, 'ab09b59f-d578-4d2d-a615-3c1e57bc8387', 0, 0, false),
	('019bc119-0100-784f-a2c5-4d2062e73a04', '019bc119-0100-784f-a2c5-4d1b5b731792', 'cpc', 3, 'fb7981bd-7712-4520-a0ce-9503144721b1', 14.79999, 0.5, false);
INSERT INTO billing.daily_totals VALUES
	('019bc119-0100-784f-a2c5-4d2e9e3b6524', '2026-01-15', '2026-01', 0, 4, 0, 4, 1, 1, 0, 0.6, 0),
	('019bc119-0100-784f-a2c5-4d3067e80b18', '2026-01-15', '2026-01', 0, 1, 0, 0, 0, 0, 0, 0.4, 0),
	('019bc119-0100-784f-a2c5-4d2a5a523368', '2026-01-15', '2026-01', 40001, 0, 0, 40001, 165.004125, 0, 0, 0, 0),
	('019bc119-0100-784f-a2c5-4d2c46bbf474', '2026-01-15', '2026-01', 0, 0, 3, 3, 2250, 0, 0, 0, 12800),
	('019bc119-0100-784f-a2c5-4d2062e73a04', '2026-01-15', '2026-01', 900, 37, 0, 31, 10.39999, 0.4, 2.4, 0.5, 0),
	('019bc119-0100-784f-a2c5-4d2062e73a04', '2026-02-03', '2026-02', 0, 7, 0, 7, 3.5, 0, 0, 0, 0),
	('019bc119-0100-784f-a2c5-4d2062e73a04', '2026-01-31', '2026-02', 0, 1, 0, 1, 0.4, 0, 0, 0, 0),
	('019bc119-0100-784f-a2c5-4d2a5a523368', '2026-02-03', '2026-02', 12345, 0, 0, 12345, 50.923125, 0, 0, 0, 0),
	('019bc119-0100-784f-a2c5-4d2062e73a04', '2026-03-10', '2026-03', 1, 1, 0, 1, 0.5, 0.5, 0, 0, 0),
	('019bc119-0100-784f-a2c5-4d2a5a523368', '2026-03-10', '2026-03', 1, 0, 0, 1, 0.0035, 0, 0, 0, 0);
INSERT INTO billing.dues VALUES
	('019c22f1-d500-74e5-ae1b-0b982a3f44fe', 0, false),
	('019c22f1-d500-74e5-ae1b-0bab3e7055cd', 0, false),
	('019c22f1-d500-74e5-ae1b-0b9bfb1bc38e', 200, true),
	('019c22f1-d500-74e5-ae1b-0b9e887874f0', 2250, true);
INSERT INTO billing.events VALUES
	('2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00', NULL, 2, '2026-01-15', 1, 1, '019bc119-0100-784f-a2c5-4d1b5b731792', '019bc119-0100-784f-a2c5-4d2062e73a04', false, 'click-1', 'click', NULL, 0.4, 0, NULL, 'kettle', 'home', NULL, NULL, NULL),
	('2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00', NULL, 2, '2026-01-15', 1, 30, '019bc119-0100-784f-a2c5-4d1b5b731792', '019bc119-0100-784f-a2c5-4d2062e73a04', false, 'click-2', 'click', 0.333333, 9.99999, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00', NULL, 2, '2026-01-15', 1, 5, '019bc119-0100-784f-a2c5-4d1b5b731792', '019bc119-0100-784f-a2c5-4d2062e73a04', false, 'click-3', 'click', NULL, 2, 0, NULL, 'pan', NULL, NULL, NULL, NULL),
	('2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00', NULL, NULL, '2026-01-15', 1, 900, '019bc119-0100-784f-a2c5-4d1b5b731792', '019bc119-0100-784f-a2c5-4d2062e73a04', false, 'view-1', 'impression', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00', NULL, 4, '2026-01-15', 1, 4, '019bc119-0100-784f-a2c5-4d1b5b731792', '019bc119-0100-784f-a2c5-4d2e9e3b6524', false, 'over-budget', 'click', NULL, 1, 0.6, 'budget_total_exceeded', NULL, NULL, NULL, 1, NULL),
	('2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00', NULL, 5, '2026-01-15', 1, 1, '019bc119-0100-784f-a2c5-4d1b5b731792', '019bc119-0100-784f-a2c5-4d2062e73a04', false, 'above-rate', 'click', 0.9, 0.4, 0.5, 'above_rate', NULL, NULL, NULL, 0.4, NULL),
	('2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00', NULL, NULL, '2026-01-15', 2, 1, '019bc119-0100-784f-a2c5-4d1b5b731792', '019bc119-0100-784f-a2c5-4d3067e80b18', false, 'while-paused', 'click', NULL, 0, 0.4, 'paused', NULL, NULL, NULL, NULL, NULL),
	('2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00', NULL, 1, '2026-01-15', 1, 40001, '019bc119-0100-784f-a2c5-4d24819fe7a5', '019bc119-0100-784f-a2c5-4d2a5a523368', false, 'view-2', 'impression', NULL, 165.004125, 0, NULL, NULL, 'search', NULL, NULL, NULL),
	('2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00', NULL, 1, '2026-01-15', 1, 3, '019bc119-0100-784f-a2c5-4d27134ef109', '019bc119-0100-784f-a2c5-4d2c46bbf474', false, 'sale-1', 'conversion', NULL, 2250, 0, NULL, NULL, NULL, 12800, NULL, NULL),
	('2026-02-03 10:00:00+00', '2026-02-03 10:00:00+00', NULL, 16, '2026-02-03', 2, 7, '019bc119-0100-784f-a2c5-4d1b5b731792', '019bc119-0100-784f-a2c5-4d2062e73a04', false, 'click-4', 'click', NULL, 3.5, 0, NULL, 'kettle', NULL, NULL, NULL, NULL),
	('2026-01-31 12:00:00+00', '2026-02-03 10:00:00+00', NULL, 16, '2026-01-31', 1, 1, '019bc119-0100-784f-a2c5-4d1b5b731792', '019bc119-0100-784f-a2c5-4d2062e73a04', true, 'late', 'click', NULL, 0.4, 0, NULL, NULL, NULL, NULL, NULL, '2026-02'),
	('2026-02-03 10:00:00+00', '2026-02-03 10:00:00+00', NULL, 6, '2026-02-03', 1, 12345, '019bc119-0100-784f-a2c5-4d24819fe7a5', '019bc119-0100-784f-a2c5-4d2a5a523368', false, 'view-3', 'impression', NULL, 50.923125, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('2026-03-10 12:00:00+00', '2026-03-10 12:00:00+00', '2026-03-10 12:00:00+00', NULL, '2026-03-10', 2, 1, '019bc119-0100-784f-a2c5-4d1b5b731792', '019bc119-0100-784f-a2c5-4d2062e73a04', false, '019cd79e-4600-7a53-897f-6ecabd911740:impression', 'impression', 0.5, 0, 0, NULL, 'kettle', 'home', NULL, NULL, NULL),
	('2026-03-10 12:00:00+00', '2026-03-10 12:00:00+00', '2026-03-10 12:00:00+00', 18, '2026-03-10', 2, 1, '019bc119-0100-784f-a2c5-4d1b5b731792', '019bc119-0100-784f-a2c5-4d2062e73a04', false, '019cd79e-4600-7a53-897f-6ecabd911740:click', 'click', 0.5, 0.5, 0, NULL, 'kettle', 'home', NULL, 0.5, NULL),
	('2026-03-10 12:00:00+00', '2026-03-10 12:00:00+00', '2026-03-10 12:00:00+00', 7, '2026-03-10', 2, 1, '019bc119-0100-784f-a2c5-4d24819fe7a5', '019bc119-0100-784f-a2c5-4d2a5a523368', false, '019cd79e-4600-7a53-897f-6ecfc0318743:impression', 'impression', 3.5, 0.0035, 0, NULL, NULL, 'home', NULL, NULL, NULL);
INSERT INTO billing.invoices VALUES
	('019c22f1-d500-74e5-ae1b-0b982a3f44fe', 'invoice', 41, 'AD-41', '019bc119-0100-784f-a2c5-4d1b5b731792', '2026-01', true, '2026-02-03', '2026-03-05', '2026-03-05 23:00:00+00', 'EUR', 0.01, '{"email": null, "taxId": "DE123456789", "address": {"city": "Bonn", "region": null, "street": "Hauptstraße 1", "postalCode": "53111"}, "country": "DE", "legalName": "single Media GmbH"}', '{"email": "books@mueller.test", "taxId": null, "address": {"city": "Köln", "region": null, "street": "Am Markt 2", "postalCode": "50667"}, "country": "DE", "legalName": "Müller & Söhne KG"}', 'Pay by transfer.
Quote the number.', 'standard', 19, '[{"unit": "click", "month": "2026-01", "promo": "0.4", "amount": "11.99", "quantity": "36", "campaignId": "019bc119-0100-784f-a2c5-4d2062e73a04", "description": "clicks", "purchaseOrder": "PO-1"}, {"unit": "click", "month": "2026-01", "promo": "1", "amount": "0", "quantity": "4", "campaignId": "019bc119-0100-784f-a2c5-4d2e9e3b6524", "description": "spent", "purchaseOrder": null}]', 11.99, 2.28, 14.27, 0, 0, NULL, NULL),
	('019c22f1-d500-74e5-ae1b-0b9bfb1bc38e', 'invoice', 42, 'AD-42', '019bc119-0100-784f-a2c5-4d24819fe7a5', '2026-01', true, '2026-02-03', '2026-02-17', '2026-02-18 00:00:00+00', 'EUR', 0.01, '{"email": null, "taxId": "DE123456789", "address": {"city": "Bonn", "region": null, "street": "Hauptstraße 1", "postalCode": "53111"}, "country": "DE", "legalName": "single Media GmbH"}', '{"email": null, "taxId": "FR40303265045", "address": {"city": "Lyon", "region": null, "street": "3 rue Haute", "postalCode": "69001"}, "country": "FR", "legalName": "Café Lumière"}', 'Pay by transfer.
Quote the number.', 'reverse_charge', 0, '[{"unit": "impression", "month": "2026-01", "promo": "0", "amount": "165", "quantity": "40001", "campaignId": "019bc119-0100-784f-a2c5-4d2a5a523368", "description": "views", "purchaseOrder": null}, {"unit": null, "month": "2026-01", "promo": "0", "amount": "150", "quantity": "1", "campaignId": "019bc119-0100-784f-a2c5-4d2a5a523368", "description": "Newsletter", "purchaseOrder": null}]', 315, 0, 315, 0, 315, NULL, NULL),
	('019c22f1-d500-74e5-ae1b-0b9e887874f0', 'invoice', 43, 'AD-43', '019bc119-0100-784f-a2c5-4d27134ef109', '2026-01', true, '2026-02-03', '2026-03-05', '2026-03-05 15:00:00+00', 'JPY', 1, '{"email": null, "taxId": "DE123456789", "address": {"city": "Bonn", "region": null, "street": "Hauptstraße 1", "postalCode": "53111"}, "country": "DE", "legalName": "single Media GmbH"}', '{"email": null, "taxId": null, "address": {"city": "Tokyo", "region": null, "street": "1-1 Marunouchi", "postalCode": "100-0005"}, "country": "JP", "legalName": "東京商店"}', 'Pay by transfer.
Quote the number.', 'outside_scope', 0, '[{"unit": "conversion", "month": "2026-01", "promo": "0", "amount": "2250", "quantity": "3", "campaignId": "019bc119-0100-784f-a2c5-4d2c46bbf474", "description": "sales", "purchaseOrder": null}]', 2250, 0, 2250, 0, 2250, NULL, NULL),
	('019c22f1-d500-74e5-ae1b-0ba04b7484ac', 'credit_note', 1, 'CN-AD-1', '019bc119-0100-784f-a2c5-4d24819fe7a5', '2026-01', false, '2026-02-03', '2026-02-03', '2026-02-03 10:00:00+00', 'EUR', 0.01, '{"email": null, "taxId": "DE123456789", "address": {"city": "Bonn", "region": null, "street": "Hauptstraße 1", "postalCode": "53111"}, "country": "DE", "legalName": "single Media GmbH"}', '{"email": null, "taxId": "FR40303265045", "address": {"city": "Lyon", "region": null, "street": "3 rue Haute", "postalCode": "69001"}, "country": "FR", "legalName": "Café Lumière"}', NULL, 'reverse_charge', 0, '[{"unit": null, "month": "2026-01", "promo": "0", "amount": "15", "quantity": "1", "campaignId": null, "description": "Goodwill", "purchaseOrder": null}]', 15, 0, 15, 0, 0, '019c22f1-d500-74e5-ae1b-0b9bfb1bc38e', '{"reason": "Goodwill", "reference": "goodwill", "reversalId": null, "invoiceNumber": "AD-42", "invoiceIssuedOn": "2026-02-03"}'),
	('019c22f1-d500-74e5-ae1b-0ba802b7aa93', 'credit_note', 2, 'CN-AD-2', '019bc119-0100-784f-a2c5-4d1b5b731792', '2026-01', false, '2026-02-03', '2026-02-03', '2026-02-03 10:00:00+00', 'EUR', 0.01, '{"email": null, "taxId": "DE123456789", "address": {"city": "Bonn", "region": null, "street": "Hauptstraße 1", "postalCode": "53111"}, "country": "DE", "legalName": "single Media GmbH"}', '{"email": "books@mueller.test", "taxId": null, "address": {"city": "Köln", "region": null, "street": "Am Markt 2", "postalCode": "50667"}, "country": "DE", "legalName": "Müller & Söhne KG"}', NULL, 'standard', 19, '[{"unit": "click", "month": "2026-01", "promo": "0", "amount": "2", "quantity": "5", "campaignId": "019bc119-0100-784f-a2c5-4d2062e73a04", "description": "clicks", "purchaseOrder": "PO-1"}]', 2, 0.38, 2.38, 0, 0, '019c22f1-d500-74e5-ae1b-0b982a3f44fe', '{"reason": "Bots, found late", "reference": "bots-2", "reversalId": "019c22f1-d500-74e5-ae1b-0ba7cbc74c43", "invoiceNumber": "AD-41", "invoiceIssuedOn": "2026-02-03"}'),
	('019c22f1-d500-74e5-ae1b-0bab3e7055cd', 'invoice', 44, 'AD-44', '019bc119-0100-784f-a2c5-4d1b5b731792', '2026-02', false, '2026-02-03', '2026-03-05', '2026-03-05 23:00:00+00', 'EUR', 0.01, '{"email": null, "taxId": "DE123456789", "address": {"city": "Bonn", "region": null, "street": "Hauptstraße 1", "postalCode": "53111"}, "country": "DE", "legalName": "single Media GmbH"}', '{"email": "books@mueller.test", "taxId": null, "address": {"city": "Köln", "region": null, "street": "Am Markt 2", "postalCode": "50667"}, "country": "DE", "legalName": "Müller & Söhne KG"}', 'Pay by transfer.
Quote the number.', 'standard', 19, '[{"unit": null, "month": "2026-02", "promo": "0", "amount": "12.5", "quantity": "1", "campaignId": null, "description": "Banner design", "purchaseOrder": null}]', 12.5, 2.38, 14.88, 0, 0, NULL, NULL);
INSERT INTO billing.item_totals VALUES
	('019bc119-0100-784f-a2c5-4d2a5a523368', '2026-01-15', '', 'search', 40001, 0, 0, 40001, 165.004125, 0, 0, 0, 0),
	('019bc119-0100-784f-a2c5-4d2062e73a04', '2026-01-15', 'kettle', 'home', 0, 1, 0, 0, 0.0, 0, 0.4, 0, 0),
	('019bc119-0100-784f-a2c5-4d2062e73a04', '2026-01-15', 'pan', '', 0, 5, 0, 0, 0, 0, 2, 0, 0),
	('019bc119-0100-784f-a2c5-4d2062e73a04', '2026-02-03', 'kettle', '', 0, 7, 0, 7, 3.5, 0, 0, 0, 0),
	('019bc119-0100-784f-a2c5-4d2062e73a04', '2026-03-10', 'kettle', 'home', 1, 1, 0, 1, 0.5, 0.5, 0, 0, 0),
	('019bc119-0100-784f-a2c5-4d2a5a523368', '2026-03-10', '', 'home', 1, 0, 0, 1, 0.0035, 0, 0, 0, 0);
INSERT INTO billing.link_secrets VALUES
	(1, '\x6c39104ef63015bf5d821b7d15181aeea06507b2d2ee521694a1a443f0353f38', '\x7d88084a8f132afeb9cf2eaa79fbf643dfcb5246aae2c9e4f69efb2dea01e9fa', '2026-01-15 10:00:00+00'),
	(2, '\x2a2403ae93b3db43708013e2bb865f8a3629dd1a2a45a75087a1b015e28a587b', '\x7d88084a8f132afeb9cf2eaa79fbf643dfcb5246aae2c9e4f69efb2dea01e9fa', '2026-03-10 12:00:00+00');
INSERT INTO billing.migrations VALUES
	(1, 1798675200000, 'CreateBilling1798675200000'),
	(2, 1798675200001, 'CreateFinance1798675200001'),
	(3, 1798675200005, 'CreateReceipts1798675200005');
INSERT INTO billing.movements VALUES
	('019bc119-0100-784f-a2c5-4d1e52bff08f', '019bc119-0100-784f-a2c5-4d1b5b731792', 'payment', 'wire-1', 300, '2026-01-14', 'transfer', NULL, NULL, NULL, 1, '2026-01-15 10:00:00+00'),
	('019bc119-0100-784f-a2c5-4d397befd231', '019bc119-0100-784f-a2c5-4d1b5b731792', 'promo_credit', 'welcome', 20, '2026-01-15', 'Welcome', NULL, NULL, '2026-01-31', 3, '2026-01-15 10:00:00+00'),
	('019bc119-0100-784f-a2c5-4d3f8837b219', '019bc119-0100-784f-a2c5-4d24819fe7a5', 'fee', 'newsletter', 150, '2026-01-15', 'Newsletter', NULL, '019bc119-0100-784f-a2c5-4d2a5a523368', NULL, 2, '2026-01-15 10:00:00+00'),
	('019bc119-0100-784f-a2c5-4d41f49c743f', '019bc119-0100-784f-a2c5-4d1b5b731792', 'payment', 'wire-2', 1000, '2026-01-15', NULL, NULL, NULL, NULL, 7, '2026-01-15 10:00:00+00'),
	('019bc119-0100-784f-a2c5-4d43c3bcc427', '019bc119-0100-784f-a2c5-4d1b5b731792', 'void', 'wire-2', 1000, '2026-01-15', 'Chargeback', NULL, NULL, NULL, 8, '2026-01-15 10:00:00+00'),
	('019bc119-0100-784f-a2c5-4d457c5017b9', '019bc119-0100-784f-a2c5-4d1b5b731792', 'refund', 'refund-1', 10, '2026-01-15', 'Paid too much', NULL, NULL, NULL, 9, '2026-01-15 10:00:00+00'),
	('019c22f1-d500-74e5-ae1b-0ba57b611def', '019bc119-0100-784f-a2c5-4d24819fe7a5', 'payment', 'wire-3', 100, '2026-02-03', NULL, '019c22f1-d500-74e5-ae1b-0b9bfb1bc38e', NULL, NULL, 5, '2026-02-03 10:00:00+00'),
	('019c22f1-d500-74e5-ae1b-0bacd6d8d972', '019bc119-0100-784f-a2c5-4d1b5b731792', 'fee', 'design', 12.5, '2026-02-03', 'Banner design', '019c22f1-d500-74e5-ae1b-0bab3e7055cd', NULL, NULL, 14, '2026-02-03 10:00:00+00'),
	('019c22f1-d500-74e5-ae1b-0bb094c66709', '019bc119-0100-784f-a2c5-4d1b5b731792', 'promo_credit', 'lasting', 0.75, '2026-02-03', NULL, NULL, NULL, NULL, 17, '2026-02-03 10:00:00+00'),
	('019cd79e-4600-7a53-897f-6ee382c3521e', '019bc119-0100-784f-a2c5-4d1b5b731792', 'payment', 'wire-4', 40, '2026-03-10', NULL, NULL, NULL, NULL, 19, '2026-03-10 12:00:00+00');
INSERT INTO billing.outbox VALUES
	('019cd79e-4600-7a53-897f-6ee4cff1f46c', '{"action":"payment.received","subjectId":"019cd79e-4600-7a53-897f-6ee382c3521e","subjectName":"wire-4","advertiserId":"019bc119-0100-784f-a2c5-4d1b5b731792","before":null,"after":{"amount":"40.00","currency":"EUR","reference":"wire-4","date":"2026-03-10","note":null,"invoice_id":null,"campaign_id":null,"expires_on":null,"balance_after":"299.33"},"id":"019cd79e-4600-7a53-897f-6ee4cff1f46c","actor":"key:configured","actorName":"ADTILL_ADMIN_KEY","occurredAt":"2026-03-10T12:00:00.000Z"}');
INSERT INTO billing.postings VALUES
	('019bc119-0100-784f-a2c5-4d1b5b731792', 1, '2026-01-15 10:00:00+00', '2026-01-14', NULL, 'payment', 'wire-1', 'key:configured', -300, 300, 0, 0, 0, 0, 0, 0, 300),
	('019bc119-0100-784f-a2c5-4d1b5b731792', 2, '2026-01-15 10:00:00+00', '2026-01-15', '019bc119-0100-784f-a2c5-4d2062e73a04', 'charge', 'click-1', 'key:configured', 12.39999, 0, -12.39999, 0, 0, 0, 0, 0, 287.60001),
	('019bc119-0100-784f-a2c5-4d1b5b731792', 3, '2026-01-15 10:00:00+00', '2026-01-15', NULL, 'promo_credit', 'welcome', 'key:configured', 0, 0, 0, 0, 0, 0, -20, 20, 287.60001),
	('019bc119-0100-784f-a2c5-4d1b5b731792', 4, '2026-01-15 10:00:00+00', '2026-01-15', '019bc119-0100-784f-a2c5-4d2e9e3b6524', 'charge', 'over-budget', 'key:configured', 0, 0, 0, 0, 0, 0, 1, -1, 287.60001),
	('019bc119-0100-784f-a2c5-4d1b5b731792', 5, '2026-01-15 10:00:00+00', '2026-01-15', '019bc119-0100-784f-a2c5-4d2062e73a04', 'charge', 'above-rate', 'key:configured', 0, 0, 0, 0, 0, 0, 0.4, -0.4, 287.60001),
	('019bc119-0100-784f-a2c5-4d24819fe7a5', 1, '2026-01-15 10:00:00+00', '2026-01-15', '019bc119-0100-784f-a2c5-4d2a5a523368', 'charge', 'view-2', 'key:configured', 165.004125, 0, -165.004125, 0, 0, 0, 0, 0, -165.004125),
	('019bc119-0100-784f-a2c5-4d27134ef109', 1, '2026-01-15 10:00:00+00', '2026-01-15', '019bc119-0100-784f-a2c5-4d2c46bbf474', 'charge', 'sale-1', 'key:configured', 2250, 0, -2250, 0, 0, 0, 0, 0, -2250),
	('019bc119-0100-784f-a2c5-4d1b5b731792', 6, '2026-01-15 10:00:00+00', '2026-01-15', '019bc119-0100-784f-a2c5-4d2062e73a04', 'reversal', 'bots-1', 'key:configured', -0.4, 0, 0.4, 0, 0, 0, 0, 0, 288.00001),
	('019bc119-0100-784f-a2c5-4d24819fe7a5', 2, '2026-01-15 10:00:00+00', '2026-01-15', '019bc119-0100-784f-a2c5-4d2a5a523368', 'fee', 'newsletter', 'key:configured', 150, 0, -150, 0, 0, 0, 0, 0, -315.004125),
	('019bc119-0100-784f-a2c5-4d1b5b731792', 7, '2026-01-15 10:00:00+00', '2026-01-15', NULL, 'payment', 'wire-2', 'key:configured', -1000, 1000, 0, 0, 0, 0, 0, 0, 1288.00001),
	('019bc119-0100-784f-a2c5-4d1b5b731792', 8, '2026-01-15 10:00:00+00', '2026-01-15', NULL, 'void', 'wire-2', 'key:configured', 1000, -1000, 0, 0, 0, 0, 0, 0, 288.00001),
	('019bc119-0100-784f-a2c5-4d1b5b731792', 9, '2026-01-15 10:00:00+00', '2026-01-15', NULL, 'refund', 'refund-1', 'key:configured', 10, -10, 0, 0, 0, 0, 0, 0, 278.00001),
	('019bc119-0100-784f-a2c5-4d1b5b731792', 10, '2026-02-03 10:00:00+00', '2026-02-01', NULL, 'promo_expiry', 'welcome', 'timer', 0, 0, 0, 0, 0, 0, 18.6, -18.6, 278.00001),
	('019bc119-0100-784f-a2c5-4d1b5b731792', 11, '2026-02-03 10:00:00+00', '2026-02-03', NULL, 'write_off', 'AD-41', 'key:configured', -0.00999, 0, 0, 0, 0.00999, 0, 0, 0, 278.01),
	('019bc119-0100-784f-a2c5-4d1b5b731792', 12, '2026-02-03 10:00:00+00', '2026-02-03', NULL, 'tax', 'AD-41', 'key:configured', 2.28, 0, 0, 0, 0, -2.28, 0, 0, 275.73),
	('019bc119-0100-784f-a2c5-4d24819fe7a5', 3, '2026-02-03 10:00:00+00', '2026-02-03', NULL, 'write_off', 'AD-42', 'key:configured', -0.004125, 0, 0, 0, 0.004125, 0, 0, 0, -315),
	('019bc119-0100-784f-a2c5-4d24819fe7a5', 4, '2026-02-03 10:00:00+00', '2026-02-03', NULL, 'credit_note', 'CN-AD-1', 'key:configured', -15, 0, 0, 15, 0, 0, 0, 0, -300),
	('019bc119-0100-784f-a2c5-4d24819fe7a5', 5, '2026-02-03 10:00:00+00', '2026-02-03', NULL, 'payment', 'wire-3', 'key:configured', -100, 100, 0, 0, 0, 0, 0, 0, -200),
	('019bc119-0100-784f-a2c5-4d1b5b731792', 13, '2026-02-03 10:00:00+00', '2026-02-03', NULL, 'credit_note', 'CN-AD-2', 'key:configured', -2.38, 0, 2, 0, 0, 0.38, 0, 0, 278.11),
	('019bc119-0100-784f-a2c5-4d1b5b731792', 14, '2026-02-03 10:00:00+00', '2026-02-03', NULL, 'fee', 'design', 'key:configured', 12.5, 0, -12.5, 0, 0, 0, 0, 0, 265.61),
	('019bc119-0100-784f-a2c5-4d1b5b731792', 15, '2026-02-03 10:00:00+00', '2026-02-03', NULL, 'tax', 'AD-44', 'key:configured', 2.38, 0, 0, 0, 0, -2.38, 0, 0, 263.23),
	('019bc119-0100-784f-a2c5-4d1b5b731792', 16, '2026-02-03 10:00:00+00', '2026-02-03', '019bc119-0100-784f-a2c5-4d2062e73a04', 'charge', 'click-4', 'key:configured', 3.9, 0, -3.9, 0, 0, 0, 0, 0, 259.33),
	('019bc119-0100-784f-a2c5-4d24819fe7a5', 6, '2026-02-03 10:00:00+00', '2026-02-03', '019bc119-0100-784f-a2c5-4d2a5a523368', 'charge', 'view-3', 'key:configured', 50.923125, 0, -50.923125, 0, 0, 0, 0, 0, -250.923125),
	('019bc119-0100-784f-a2c5-4d1b5b731792', 17, '2026-02-03 10:00:00+00', '2026-02-03', NULL, 'promo_credit', 'lasting', 'key:configured', 0, 0, 0, 0, 0, 0, -0.75, 0.75, 259.33),
	('019bc119-0100-784f-a2c5-4d1b5b731792', 18, '2026-03-10 12:00:00+00', '2026-03-10', '019bc119-0100-784f-a2c5-4d2062e73a04', 'charge', '019cd79e-4600-7a53-897f-6ecabd911740:click', 'link', 0, 0, 0, 0, 0, 0, 0.5, -0.5, 259.33),
	('019bc119-0100-784f-a2c5-4d24819fe7a5', 7, '2026-03-10 12:00:00+00', '2026-03-10', '019bc119-0100-784f-a2c5-4d2a5a523368', 'charge', '019cd79e-4600-7a53-897f-6ecfc0318743:impression', 'link', 0.0035, 0, -0.0035, 0, 0, 0, 0, 0, -250.926625),
	('019bc119-0100-784f-a2c5-4d1b5b731792', 19, '2026-03-10 12:00:00+00', '2026-03-10', NULL, 'payment', 'wire-4', 'key:configured', -40, 40, 0, 0, 0, 0, 0, 0, 299.33);
INSERT INTO billing.receipts VALUES
	('019bc119-0100-784f-a2c5-4d2a5a523368', '019c2819-1b60-77e3-88bd-5a3f6fec1065', NULL);
INSERT INTO billing.reversals VALUES
	('019bc119-0100-784f-a2c5-4d3da7c62932', '019bc119-0100-784f-a2c5-4d1b5b731792', 'bots-1', 'Bots', '{"eventIds": ["click-1"]}', 1, 0.4, 0, '{}', '2026-01-15 10:00:00+00'),
	('019c22f1-d500-74e5-ae1b-0ba7cbc74c43', '019bc119-0100-784f-a2c5-4d1b5b731792', 'bots-2', 'Bots, found late', '{"eventIds": ["click-3"]}', 1, 2, 0, '{019c22f1-d500-74e5-ae1b-0ba802b7aa93}', '2026-02-03 10:00:00+00');
INSERT INTO billing.reversed_events VALUES
	('019bc119-0100-784f-a2c5-4d1b5b731792', 'click-1', '019bc119-0100-784f-a2c5-4d3da7c62932'),
	('019bc119-0100-784f-a2c5-4d1b5b731792', 'click-3', '019c22f1-d500-74e5-ae1b-0ba7cbc74c43');
INSERT INTO billing.seller VALUES
	(true, 'single Media GmbH', 'DE', 'DE123456789', '{"city": "Bonn", "region": null, "street": "Hauptstraße 1", "postalCode": "53111"}', 'Pay by transfer.
Quote the number.', 'AD-', 41);
INSERT INTO billing.terms VALUES
	('019bc119-0100-784f-a2c5-4d2062e73a04', 1, '2026-01-15 10:00:00+00', 'active', 'clicks', 0.4, 500, 50, '2026-01-15', NULL, 'asap', 'https://shop.test/kettles?from=ad', 'PO-1', 'kettles'),
	('019bc119-0100-784f-a2c5-4d2a5a523368', 1, '2026-01-15 10:00:00+00', 'active', 'views', 4.125, 1500, NULL, '2026-01-10', '2026-06-30', 'even', NULL, NULL, NULL),
	('019bc119-0100-784f-a2c5-4d2c46bbf474', 1, '2026-01-15 10:00:00+00', 'active', 'sales', 750, 60000, NULL, '2026-01-15', NULL, 'asap', NULL, NULL, NULL),
	('019bc119-0100-784f-a2c5-4d2e9e3b6524', 1, '2026-01-15 10:00:00+00', 'active', 'spent', 0.4, 1, NULL, '2026-01-15', NULL, 'asap', NULL, NULL, NULL),
	('019bc119-0100-784f-a2c5-4d3067e80b18', 1, '2026-01-15 10:00:00+00', 'active', 'paused', 0.4, 500, NULL, '2026-01-15', NULL, 'asap', NULL, NULL, NULL),
	('019bc119-0100-784f-a2c5-4d32cb098f77', 1, '2026-01-15 10:00:00+00', 'active', 'archived', 0.4, 500, NULL, '2026-01-15', NULL, 'asap', NULL, NULL, NULL),
	('019bc119-0100-784f-a2c5-4d34ddc00d7e', 1, '2026-01-15 10:00:00+00', 'active', 'deleted', 0.4, 500, NULL, '2026-01-15', NULL, 'asap', NULL, NULL, NULL),
	('019bc119-0100-784f-a2c5-4d3067e80b18', 2, '2026-01-15 10:00:00+00', 'paused', 'paused', 0.4, 500, NULL, '2026-01-15', NULL, 'asap', NULL, NULL, NULL),
	('019bc119-0100-784f-a2c5-4d32cb098f77', 2, '2026-01-15 10:00:00+00', 'archived', 'archived', 0.4, 500, NULL, '2026-01-15', NULL, 'asap', NULL, NULL, NULL),
	('019bc119-0100-784f-a2c5-4d2062e73a04', 2, '2026-02-03 10:00:00+00', 'active', 'clicks', 0.5, 600, 50, '2026-01-15', NULL, 'asap', 'https://shop.test/kettles?from=ad', 'PO-1', 'kettles'),
	('019bc119-0100-784f-a2c5-4d2a5a523368', 2, '2026-02-04 10:00:00+00', 'active', 'views', 4.125, 1800, NULL, '2026-01-10', '2026-06-30', 'even', NULL, NULL, NULL),
	('019cd79e-4600-7a53-897f-6ed399d528e5', 1, '2026-03-10 12:00:00+00', 'active', 'Spring', 0.3, NULL, 5, '2026-04-01', NULL, 'asap', NULL, NULL, NULL),
	('019cd79e-4600-7a53-897f-6ed53f6ac45b', 1, '2026-03-10 12:00:00+00', 'active', 'Summer', 0.3, NULL, 5, '2026-04-01', NULL, 'asap', NULL, NULL, NULL),
	('019bc119-0100-784f-a2c5-4d2062e73a04', 3, '2026-03-10 12:00:00+00', 'active', 'Kettles & pans', 0.5, 600, 50, '2026-01-15', NULL, 'asap', 'https://shop.test/kettles?from=ad', 'PO-1', 'kettles');
INSERT INTO billing.visitor_clicks VALUES
	('qEt3lBhbXIRYjsCqkUlHEQ', '019cd79e-4600-7a53-897f-6ecabd911740:click', '2026-03-10 12:00:00+00');
INSERT INTO catalog.advertisers VALUES
	('019bc119-0100-784f-a2c5-4d1b5b731792', 'Müller & Söhne "single"', 'DE', 'EUR', 'Europe/Berlin', 'mueller', 1, '2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00'),
	('019bc119-0100-784f-a2c5-4d24819fe7a5', 'Café Lumière', 'FR', 'EUR', 'UTC', NULL, 1, '2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00'),
	('019bc119-0100-784f-a2c5-4d27134ef109', '東京商店', 'JP', 'JPY', 'Asia/Tokyo', NULL, 1, '2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00'),
	('019cd79e-4600-7a53-897f-6ed17dd7280b', 'Newcomer', 'AT', 'EUR', 'UTC', NULL, 1, '2026-03-10 12:00:00+00', '2026-03-10 12:00:00+00');
INSERT INTO catalog.campaigns VALUES
	('019bc119-0100-784f-a2c5-4d2c46bbf474', '019bc119-0100-784f-a2c5-4d27134ef109', 'JPY', 'cpa', 'active', 'sales', 750, 60000, NULL, '2026-01-15', NULL, 'asap', NULL, NULL, NULL, 1, '2026-01-15', '2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00'),
	('019bc119-0100-784f-a2c5-4d2e9e3b6524', '019bc119-0100-784f-a2c5-4d1b5b731792', 'EUR', 'cpc', 'active', 'spent', 0.4, 1, NULL, '2026-01-15', NULL, 'asap', NULL, NULL, NULL, 1, '2026-01-15', '2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00'),
	('019bc119-0100-784f-a2c5-4d3067e80b18', '019bc119-0100-784f-a2c5-4d1b5b731792', 'EUR', 'cpc', 'paused', 'paused', 0.4, 500, NULL, '2026-01-15', NULL, 'asap', NULL, NULL, NULL, 2, '2026-01-15', '2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00'),
	('019bc119-0100-784f-a2c5-4d32cb098f77', '019bc119-0100-784f-a2c5-4d1b5b731792', 'EUR', 'cpc', 'archived', 'archived', 0.4, 500, NULL, '2026-01-15', NULL, 'asap', NULL, NULL, NULL, 2, '2026-01-15', '2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00'),
	('019bc119-0100-784f-a2c5-4d2a5a523368', '019bc119-0100-784f-a2c5-4d24819fe7a5', 'EUR', 'cpm', 'active', 'views', 4.125, 1800, NULL, '2026-01-10', '2026-06-30', 'even', NULL, NULL, NULL, 2, '2026-01-15', '2026-01-15 10:00:00+00', '2026-02-04 10:01:00+00'),
	('019cd79e-4600-7a53-897f-6ed399d528e5', '019bc119-0100-784f-a2c5-4d1b5b731792', 'EUR', 'cpc', 'active', 'Spring', 0.3, NULL, 5, '2026-04-01', NULL, 'asap', NULL, NULL, NULL, 1, '2026-03-10', '2026-03-10 12:00:00+00', '2026-03-10 12:00:00+00'),
	('019cd79e-4600-7a53-897f-6ed53f6ac45b', '019bc119-0100-784f-a2c5-4d1b5b731792', 'EUR', 'cpc', 'active', 'Summer', 0.3, NULL, 5, '2026-04-01', NULL, 'asap', NULL, NULL, NULL, 1, '2026-03-10', '2026-03-10 12:00:00+00', '2026-03-10 12:00:00+00'),
	('019bc119-0100-784f-a2c5-4d2062e73a04', '019bc119-0100-784f-a2c5-4d1b5b731792', 'EUR', 'cpc', 'active', 'Kettles & pans', 0.5, 600, 50, '2026-01-15', NULL, 'asap', 'https://shop.test/kettles?from=ad', 'PO-1', 'kettles', 3, '2026-01-15', '2026-01-15 10:00:00+00', '2026-03-10 12:00:00+00');
INSERT INTO catalog.floors VALUES
	('EUR', 'cpc', 0.25);
INSERT INTO catalog.idempotency_keys VALUES
	('key:configured', 'advertisers', 'advertiser-1', 'f22605ed554e05355cd0c42a68350b8577cd44b41495902ab3b39c99047bc9ae', '{"id":"019cd79e-4600-7a53-897f-6ed17dd7280b","name":"Newcomer","country":"AT","currency":"EUR","time_zone":"UTC","external_id":null,"version":1,"created_at":"2026-03-10T12:00:00.000Z","updated_at":"2026-03-10T12:00:00.000Z"}', '2026-03-10 12:00:00+00'),
	('key:configured', 'campaigns', 'campaign-1', 'b5f31772dea9cec12fbb5bf206e78839695f558bf5b91ab40376877797c6992f', '{"id":"019cd79e-4600-7a53-897f-6ed399d528e5","advertiser_id":"019bc119-0100-784f-a2c5-4d1b5b731792","name":"Spring","status":"active","pricing_model":"cpc","currency":"EUR","rate":"0.30","budget_total":null,"budget_daily":"5.00","starts_on":"2026-04-01","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"spend_total":"0.00","spend_today":"0.00","absorbed_total":"0.00","delivery":{"eligible":false,"reason":"not_started"},"version":1,"created_at":"2026-03-10T12:00:00.000Z","updated_at":"2026-03-10T12:00:00.000Z"}', '2026-03-10 12:00:00+00'),
	('key:configured', 'campaigns/batch', 'batch-1', '0e7251c77093923ae8266d735127517f99fe05219d2adc2d877b6773e5bfc220', '{"results":[{"status":"created","campaign":{"id":"019cd79e-4600-7a53-897f-6ed53f6ac45b","advertiser_id":"019bc119-0100-784f-a2c5-4d1b5b731792","name":"Summer","status":"active","pricing_model":"cpc","currency":"EUR","rate":"0.30","budget_total":null,"budget_daily":"5.00","starts_on":"2026-04-01","ends_on":null,"pacing":"asap","landing_url":null,"purchase_order":null,"external_id":null,"spend_total":"0.00","spend_today":"0.00","absorbed_total":"0.00","delivery":{"eligible":false,"reason":"not_started"},"version":1,"created_at":"2026-03-10T12:00:00.000Z","updated_at":"2026-03-10T12:00:00.000Z"}}]}', '2026-03-10 12:00:00+00');
INSERT INTO catalog.migrations VALUES
	(1, 1798675200000, 'CreateCatalog1798675200000');
INSERT INTO catalog.outbox VALUES
	('019cd79e-4600-7a53-897f-6ee5bd833770', '{"action":"campaign.changed","subjectId":"019bc119-0100-784f-a2c5-4d2062e73a04","subjectName":"Kettles & pans","advertiserId":"019bc119-0100-784f-a2c5-4d1b5b731792","before":{"name":"clicks","rate":"0.50","budget_total":"600.00","budget_daily":"50.00","starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":"https://shop.test/kettles?from=ad","purchase_order":"PO-1","external_id":"kettles","status":"active","pricing_model":"cpc","currency":"EUR"},"after":{"name":"Kettles & pans","rate":"0.50","budget_total":"600.00","budget_daily":"50.00","starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":"https://shop.test/kettles?from=ad","purchase_order":"PO-1","external_id":"kettles","status":"active","pricing_model":"cpc","currency":"EUR"},"id":"019cd79e-4600-7a53-897f-6ee5bd833770","actor":"key:configured","actorName":"ADTILL_ADMIN_KEY","occurredAt":"2026-03-10T12:00:00.000Z"}');
INSERT INTO globex_activity.deliveries VALUES
	('019cd79e-4600-7f2c-8b10-d35cf0089d75', '019bc119-0100-7e88-991b-01de9d66def5', '{"id":"019cd79e-4600-7f2c-8b10-d35baae5e83f","type":"webhook.test","timestamp":"2026-03-10T12:00:00.000Z","data":{"id":"019bc119-0100-7e88-991b-01de9d66def5"}}', 'pending', '[{"at":"2026-03-10T12:00:00.000Z","durationMs":0,"statusCode":500,"error":"The receiver answered 500"}]', '2026-12-31 10:54:43.594+00', '2026-03-10 12:00:00+00');
INSERT INTO globex_activity.entries VALUES
	('019bc119-0100-7e88-991b-01e278dc88c7', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'advertiser.created', 'advertiser', '019bc119-0100-7e88-991b-01e1abfb6c46', 'Müller & Söhne "globex"', '019bc119-0100-7e88-991b-01e1abfb6c46', NULL, '{"name":"Müller & Söhne \"globex\"","country":"DE","external_id":"mueller","currency":"EUR","time_zone":"Europe/Berlin"}'),
	('019bc119-0100-7e88-991b-01e08278dcfb', 'activity', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'webhook.created', 'webhook', '019bc119-0100-7e88-991b-01de9d66def5', 'Accounting', NULL, NULL, '{"origin":"http://receiver.invalid","description":"Accounting","events":["campaign.budget_spent","payment.received","invoice.issued"],"enabled":true}'),
	('019bc119-0100-7e88-991b-01dd07b59b57', 'billing', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'seller.changed', 'seller', 'seller', 'globex Media GmbH', NULL, NULL, '{"legal_name":"globex Media GmbH","country":"DE","tax_id":"DE123456789","address":{"street":"Hauptstraße 1","city":"Bonn","postal_code":"53111","region":null},"payment_instructions":"Pay by transfer.\nQuote the number.","invoice_prefix":"AD-","first_invoice_number":41}'),
	('019bc119-0100-7e88-991b-01e3a2845590', 'billing', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'account.changed', 'account', '019bc119-0100-7e88-991b-01e1abfb6c46', 'Müller & Söhne "globex"', '019bc119-0100-7e88-991b-01e1abfb6c46', '{"credit_limit":"0.00","low_funds_threshold":null,"tax_rate":"0","tax_category":"outside_scope","legal_name":"Müller & Söhne \"globex\"","tax_id":null,"address":null,"billing_email":null,"payment_terms_days":30}', '{"credit_limit":"0.00","low_funds_threshold":"25.00","tax_rate":"19","tax_category":"standard","legal_name":"Müller & Söhne KG","tax_id":null,"address":{"street":"Am Markt 2","city":"Köln","postal_code":"50667","region":null},"billing_email":"books@mueller.test","payment_terms_days":30}'),
	('019bc119-0100-7e88-991b-01e512e586af', 'billing', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'payment.received', 'payment', '019bc119-0100-7e88-991b-01e4e3734e41', 'wire-1', '019bc119-0100-7e88-991b-01e1abfb6c46', NULL, '{"amount":"300.00","currency":"EUR","reference":"wire-1","date":"2026-01-14","note":"transfer","invoice_id":null,"campaign_id":null,"expires_on":null,"balance_after":"300.00"}'),
	('019bc119-0100-7e88-991b-01e8e745060c', 'catalog', '2026-01-15 10:00:00+00', 'key:configured', 'ADTILL_ADMIN_KEY', 'campaign.created', 'campaign', '019bc119-0100-7e88-991b-01e69d85fc4a', 'clicks', '019bc119-0100-7e88-991b-01e1abfb6c46', NULL, '{"name":"clicks","rate":"0.40","budget_total":"500.00","budget_daily":"50.00","starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":"https://shop.test/kettles?from=ad","purchase_order":"PO-1","external_id":"kettles","status":"active","pricing_model":"cpc","currency":"EUR"}');
INSERT INTO globex_activity.migrations VALUES
	(1, 1798675200000, 'CreateActivity1798675200000');
INSERT INTO globex_activity.outbox VALUES
	('019cd79e-4600-7f2c-8b10-d35d0215054a', '{"action":"webhook.tested","subjectId":"019bc119-0100-7e88-991b-01de9d66def5","subjectName":"Accounting","advertiserId":null,"before":null,"after":{"delivery_id":"019cd79e-4600-7f2c-8b10-d35cf0089d75","message_id":"019cd79e-4600-7f2c-8b10-d35baae5e83f","type":"webhook.test"},"id":"019cd79e-4600-7f2c-8b10-d35d0215054a","actor":"key:configured","actorName":"ADTILL_ADMIN_KEY","occurredAt":"2026-03-10T12:00:00.000Z"}'),
	('019cd79e-4600-7f2c-8b10-d3696c5271b7', '{"action":"webhook.changed","subjectId":"019bc119-0100-7e88-991b-01de9d66def5","subjectName":"The books","advertiserId":null,"before":{"origin":"http://receiver.invalid","description":"Accounting","events":["campaign.budget_spent","payment.received","invoice.issued"],"enabled":true},"after":{"origin":"http://receiver.invalid","description":"The books","events":["campaign.budget_spent","payment.received","invoice.issued"],"enabled":true},"id":"019cd79e-4600-7f2c-8b10-d3696c5271b7","actor":"key:configured","actorName":"ADTILL_ADMIN_KEY","occurredAt":"2026-03-10T12:00:00.000Z"}');
INSERT INTO globex_activity.webhooks VALUES
	('019bc119-0100-7e88-991b-01de9d66def5', 'http://receiver.invalid/hook', 'The books', '{campaign.budget_spent,payment.received,invoice.issued}', true, 'whsec_XINwbIy8ubrAg2boIs3dF8SFR29Jdz6OemDg4pW/Ihc=', '2026-01-15 10:00:00+00');
INSERT INTO globex_activity_queue.j4fe3484001fa2346dd515a3e0fec895e19ea7ad3f30f867fe60ed538 VALUES
	('019cd79e-4600-7f2c-8b10-d35cf0089d75', '019bc119-0100-7e88-991b-01de9d66def5', 0, NULL, 'retry', 1000, 0, 10, true, '2026-03-10 12:00:13.125199+00', '2026-03-10 11:59:56.544761+00', NULL, NULL, '00:00:40', '2026-03-10 11:59:56.461656+00', NULL, '2026-03-24 11:59:56.461656+00', NULL, NULL, 'standard');
INSERT INTO globex_activity_queue.migrations VALUES
	(1, 1798675200000, 'InstallQueue1798675200000');
INSERT INTO globex_activity_queue.queue VALUES
	('019bc119-0100-7e88-991b-01de9d66def5', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j4fe3484001fa2346dd515a3e0fec895e19ea7ad3f30f867fe60ed538', '2026-12-31 10:53:53.677544+00', '2026-12-31 10:53:53.677544+00');
INSERT INTO globex_activity_queue.version VALUES
	(24, NULL, NULL, NULL);
INSERT INTO globex_billing.accounts VALUES
	('019bc119-0100-7e88-991b-01e1abfb6c46', 'EUR', 'Europe/Berlin', 0, 19, 327.60001, 12.39999, NULL, NULL, 3, 25, 273.314295714, 'ample', false);
INSERT INTO globex_billing.buyers VALUES
	('019bc119-0100-7e88-991b-01e1abfb6c46', 'Müller & Söhne "globex"', 'DE', 'Müller & Söhne KG', NULL, NULL, '{"city": "Köln", "region": null, "street": "Am Markt 2", "postalCode": "50667"}', 'books@mueller.test', 30, 2);
INSERT INTO globex_billing.campaigns VALUES
	('019bc119-0100-7e88-991b-01e69d85fc4a', '019bc119-0100-7e88-991b-01e1abfb6c46', 'cpc', 2, '4503ffc6-06b0-4827-a052-565c2db173e1', 12.39999, 0, false);
INSERT INTO globex_billing.daily_totals VALUES
	('019bc119-0100-7e88-991b-01e69d85fc4a', '2026-01-15', '2026-01', 900, 36, 0, 36, 12.39999, 0, 0, 0, 0);
INSERT INTO globex_billing.events VALUES
	('2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00', NULL, 2, '2026-01-15', 1, 1, '019bc119-0100-7e88-991b-01e1abfb6c46', '019bc119-0100-7e88-991b-01e69d85fc4a', false, 'click-1', 'click', NULL, 0.4, 0, NULL, 'kettle', 'home', NULL, NULL, NULL),
	('2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00', NULL, 2, '2026-01-15', 1, 30, '019bc119-0100-7e88-991b-01e1abfb6c46', '019bc119-0100-7e88-991b-01e69d85fc4a', false, 'click-2', 'click', 0.333333, 9.99999, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00', NULL, 2, '2026-01-15', 1, 5, '019bc119-0100-7e88-991b-01e1abfb6c46', '019bc119-0100-7e88-991b-01e69d85fc4a', false, 'click-3', 'click', NULL, 2, 0, NULL, 'pan', NULL, NULL, NULL, NULL),
	('2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00', NULL, NULL, '2026-01-15', 1, 900, '019bc119-0100-7e88-991b-01e1abfb6c46', '019bc119-0100-7e88-991b-01e69d85fc4a', false, 'view-1', 'impression', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO globex_billing.item_totals VALUES
	('019bc119-0100-7e88-991b-01e69d85fc4a', '2026-01-15', 'kettle', 'home', 0, 1, 0, 1, 0.4, 0, 0, 0, 0),
	('019bc119-0100-7e88-991b-01e69d85fc4a', '2026-01-15', 'pan', '', 0, 5, 0, 5, 2, 0, 0, 0, 0);
INSERT INTO globex_billing.link_secrets VALUES
	(1, '\x45f704575a16f9d465bfbed8cb22b0a240a8e2824d4d57e8e67c75a98d747ed5', '\x62ba87e6782b2732bb0e8910dc735a320e86ee7d70bb7e0aa5d89dd6aa059042', '2026-01-15 10:00:00+00');
INSERT INTO globex_billing.migrations VALUES
	(1, 1798675200000, 'CreateBilling1798675200000'),
	(2, 1798675200001, 'CreateFinance1798675200001'),
	(3, 1798675200005, 'CreateReceipts1798675200005');
INSERT INTO globex_billing.movements VALUES
	('019bc119-0100-7e88-991b-01e4e3734e41', '019bc119-0100-7e88-991b-01e1abfb6c46', 'payment', 'wire-1', 300, '2026-01-14', 'transfer', NULL, NULL, NULL, 1, '2026-01-15 10:00:00+00'),
	('019cd79e-4600-7f2c-8b10-d364f60c0382', '019bc119-0100-7e88-991b-01e1abfb6c46', 'payment', 'wire-4', 40, '2026-03-10', NULL, NULL, NULL, NULL, 3, '2026-03-10 12:00:00+00');
INSERT INTO globex_billing.outbox VALUES
	('019cd79e-4600-7f2c-8b10-d3658aaeb0aa', '{"action":"payment.received","subjectId":"019cd79e-4600-7f2c-8b10-d364f60c0382","subjectName":"wire-4","advertiserId":"019bc119-0100-7e88-991b-01e1abfb6c46","before":null,"after":{"amount":"40.00","currency":"EUR","reference":"wire-4","date":"2026-03-10","note":null,"invoice_id":null,"campaign_id":null,"expires_on":null,"balance_after":"327.60001"},"id":"019cd79e-4600-7f2c-8b10-d3658aaeb0aa","actor":"key:configured","actorName":"ADTILL_ADMIN_KEY","occurredAt":"2026-03-10T12:00:00.000Z"}');
INSERT INTO globex_billing.postings VALUES
	('019bc119-0100-7e88-991b-01e1abfb6c46', 1, '2026-01-15 10:00:00+00', '2026-01-14', NULL, 'payment', 'wire-1', 'key:configured', -300, 300, 0, 0, 0, 0, 0, 0, 300),
	('019bc119-0100-7e88-991b-01e1abfb6c46', 2, '2026-01-15 10:00:00+00', '2026-01-15', '019bc119-0100-7e88-991b-01e69d85fc4a', 'charge', 'click-1', 'key:configured', 12.39999, 0, -12.39999, 0, 0, 0, 0, 0, 287.60001),
	('019bc119-0100-7e88-991b-01e1abfb6c46', 3, '2026-03-10 12:00:00+00', '2026-03-10', NULL, 'payment', 'wire-4', 'key:configured', -40, 40, 0, 0, 0, 0, 0, 0, 327.60001);
INSERT INTO globex_billing.seller VALUES
	(true, 'globex Media GmbH', 'DE', 'DE123456789', '{"city": "Bonn", "region": null, "street": "Hauptstraße 1", "postalCode": "53111"}', 'Pay by transfer.
Quote the number.', 'AD-', 41);
INSERT INTO globex_billing.terms VALUES
	('019bc119-0100-7e88-991b-01e69d85fc4a', 1, '2026-01-15 10:00:00+00', 'active', 'clicks', 0.4, 500, 50, '2026-01-15', NULL, 'asap', 'https://shop.test/kettles?from=ad', 'PO-1', 'kettles'),
	('019bc119-0100-7e88-991b-01e69d85fc4a', 2, '2026-03-10 12:00:00+00', 'active', 'Kettles & pans', 0.4, 500, 50, '2026-01-15', NULL, 'asap', 'https://shop.test/kettles?from=ad', 'PO-1', 'kettles');
INSERT INTO globex_catalog.advertisers VALUES
	('019bc119-0100-7e88-991b-01e1abfb6c46', 'Müller & Söhne "globex"', 'DE', 'EUR', 'Europe/Berlin', 'mueller', 1, '2026-01-15 10:00:00+00', '2026-01-15 10:00:00+00');
INSERT INTO globex_catalog.campaigns VALUES
	('019bc119-0100-7e88-991b-01e69d85fc4a', '019bc119-0100-7e88-991b-01e1abfb6c46', 'EUR', 'cpc', 'active', 'Kettles & pans', 0.4, 500, 50, '2026-01-15', NULL, 'asap', 'https://shop.test/kettles?from=ad', 'PO-1', 'kettles', 2, '2026-01-15', '2026-01-15 10:00:00+00', '2026-03-10 12:00:00+00');
INSERT INTO globex_catalog.migrations VALUES
	(1, 1798675200000, 'CreateCatalog1798675200000');
INSERT INTO globex_catalog.outbox VALUES
	('019cd79e-4600-7f2c-8b10-d36668a519ef', '{"action":"campaign.changed","subjectId":"019bc119-0100-7e88-991b-01e69d85fc4a","subjectName":"Kettles & pans","advertiserId":"019bc119-0100-7e88-991b-01e1abfb6c46","before":{"name":"clicks","rate":"0.40","budget_total":"500.00","budget_daily":"50.00","starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":"https://shop.test/kettles?from=ad","purchase_order":"PO-1","external_id":"kettles","status":"active","pricing_model":"cpc","currency":"EUR"},"after":{"name":"Kettles & pans","rate":"0.40","budget_total":"500.00","budget_daily":"50.00","starts_on":"2026-01-15","ends_on":null,"pacing":"asap","landing_url":"https://shop.test/kettles?from=ad","purchase_order":"PO-1","external_id":"kettles","status":"active","pricing_model":"cpc","currency":"EUR"},"id":"019cd79e-4600-7f2c-8b10-d36668a519ef","actor":"key:configured","actorName":"ADTILL_ADMIN_KEY","occurredAt":"2026-03-10T12:00:00.000Z"}');
INSERT INTO globex_identity.api_keys VALUES
	('019cd79e-4600-7f2c-8b10-d367c295f393', 'reports', 'viewer', NULL, 'ac17e7e6e5a6bfcceaafacf8101478a2e461c94343fc79d9aae194751688b817', '27e4', '2026-03-10 12:00:00+00', NULL);
INSERT INTO globex_identity.links VALUES
	('362b48bf03aaa0d77405a05fd1e6cd1610513ae6026ba330ccec83da3c66bb81', NULL, '2026-03-11 12:00:00+00');
INSERT INTO globex_identity.migrations VALUES
	(1, 1798675200000, 'CreateIdentity1798675200000');
INSERT INTO globex_identity.outbox VALUES
	('019cd79e-4600-7f2c-8b10-d36821959cbe', '{"action":"api_key.created","subjectId":"019cd79e-4600-7f2c-8b10-d367c295f393","subjectName":"reports","advertiserId":null,"before":null,"after":{"name":"reports","role":"viewer","advertiser_id":null},"id":"019cd79e-4600-7f2c-8b10-d36821959cbe","actor":"key:configured","actorName":"ADTILL_ADMIN_KEY","occurredAt":"2026-03-10T12:00:00.000Z"}');
INSERT INTO identity.api_keys VALUES
	('019cd79e-4600-7a53-897f-6ebcae53ffd7', 'adServer', 'ingest', NULL, '873bde3b1d921bf92e21ba48bfdec8e915ab66cdf329234adf2c5b42c51be025', '9a8c', '2026-03-10 12:00:00+00', NULL),
	('019cd79e-4600-7a53-897f-6ebeb6477153', 'advertiser', 'manager', '019bc119-0100-784f-a2c5-4d1b5b731792', 'a7f10c00e12c19a0d2bfcc7c055bdd8feee54ccf504c4afa8c80187a3f632081', 'f006', '2026-03-10 12:00:00+00', NULL),
	('019cd79e-4600-7a53-897f-6ec036013863', 'revoked', 'viewer', NULL, '90714c7a58ecf7116fbd7d135948bbee2734a273a2d53980bb14cc5b4202a064', 'c4d8', '2026-03-10 12:00:00+00', '2026-03-10 12:00:00+00'),
	('019cd79e-4600-7a53-897f-6ee6f703433c', 'reports', 'viewer', NULL, '7061ef1ff33e13d8b4d0551ffd5b38b7fa2264e1b9fca0967575ecdcca85acf4', '5ab9', '2026-03-10 12:00:00+00', NULL);
INSERT INTO identity.links VALUES
	('2296df73d4d248adf66c1071490454c875b7571489c88cd9ab6546a393f245ca', NULL, '2026-03-11 12:00:00+00'),
	('a0cbf53babddb98647e24b17e7ac53d923013570111b94836761733d6156a4ec', '019cd79e-4600-7a53-897f-6ec5d8938b18', '2026-03-17 12:00:00+00');
INSERT INTO identity.migrations VALUES
	(1, 1798675200000, 'CreateIdentity1798675200000');
INSERT INTO identity.outbox VALUES
	('019cd79e-4600-7a53-897f-6ee7cf350997', '{"action":"api_key.created","subjectId":"019cd79e-4600-7a53-897f-6ee6f703433c","subjectName":"reports","advertiserId":null,"before":null,"after":{"name":"reports","role":"viewer","advertiser_id":null},"id":"019cd79e-4600-7a53-897f-6ee7cf350997","actor":"key:configured","actorName":"ADTILL_ADMIN_KEY","occurredAt":"2026-03-10T12:00:00.000Z"}');
INSERT INTO identity.password_attempts VALUES
	('53b1d09a9cdf689a23a766ccb6c8c9385b90cd3dfaba39fdddc111e079cf7a9d', 1, '2026-03-10 12:05:00+00');
INSERT INTO identity.sessions VALUES
	('1cc9124e54b150d975ef84c7e25735dcdc15bf455c192c3956ff33ac4a4f1784', '019cd79e-4600-7a53-897f-6ec39302addc', '2026-03-17 12:00:00+00'),
	('5ee54569158f6e80093dda39b1b5b39c8711fa848ee8b648a0dec3742d0f281a', '019cd79e-4600-7a53-897f-6ec39302addc', '2026-03-17 12:00:00+00');
INSERT INTO identity.users VALUES
	('019cd79e-4600-7a53-897f-6ec5d8938b18', 'viewer@single.test', 'viewer', 'viewer', NULL, NULL, '2026-03-10 12:00:00+00', NULL),
	('019cd79e-4600-7a53-897f-6ec39302addc', 'finance@single.test', 'finance', 'finance', NULL, '$argon2id$v=19$m=19456,t=2,p=1$KkJWK+RCuxBXlohzHwwBYw$dckvYyIqs64xda9DZN70aZ9sH7ckPpP46yQ1X4+VW9k', '2026-03-10 12:00:00+00', NULL);
SELECT pg_catalog.setval('acme_activity.migrations_id_seq', 1, true);
SELECT pg_catalog.setval('acme_activity_queue.migrations_id_seq', 1, true);
SELECT pg_catalog.setval('acme_billing.migrations_id_seq', 3, true);
SELECT pg_catalog.setval('acme_catalog.migrations_id_seq', 1, true);
SELECT pg_catalog.setval('acme_identity.migrations_id_seq', 1, true);
SELECT pg_catalog.setval('activity.migrations_id_seq', 1, true);
SELECT pg_catalog.setval('activity_queue.migrations_id_seq', 1, true);
SELECT pg_catalog.setval('billing.migrations_id_seq', 3, true);
SELECT pg_catalog.setval('catalog.migrations_id_seq', 1, true);
SELECT pg_catalog.setval('globex_activity.migrations_id_seq', 1, true);
SELECT pg_catalog.setval('globex_activity_queue.migrations_id_seq', 1, true);
SELECT pg_catalog.setval('globex_billing.migrations_id_seq', 3, true);
SELECT pg_catalog.setval('globex_catalog.migrations_id_seq', 1, true);
SELECT pg_catalog.setval('globex_identity.migrations_id_seq', 1, true);
SELECT pg_catalog.setval('identity.migrations_id_seq', 1, true);
ALTER TABLE ONLY acme_activity.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);
ALTER TABLE ONLY acme_activity.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY acme_activity.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY acme_activity.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY acme_activity.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY acme_activity_queue.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);
ALTER TABLE ONLY acme_activity_queue.archive
    ADD CONSTRAINT archive_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY acme_activity_queue.job
    ADD CONSTRAINT job_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY acme_activity_queue.j55f58b2514e028865c9957121984ff64f9462507c3a25f1c34088712
    ADD CONSTRAINT j55f58b2514e028865c9957121984ff64f9462507c3a25f1c34088712_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY acme_activity_queue.jc75151f63a5bd4a70c623c3b5578b8a43da225f847aa83bdfd0ef71b
    ADD CONSTRAINT jc75151f63a5bd4a70c623c3b5578b8a43da225f847aa83bdfd0ef71b_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY acme_activity_queue.queue
    ADD CONSTRAINT queue_pkey PRIMARY KEY (name);
ALTER TABLE ONLY acme_activity_queue.schedule
    ADD CONSTRAINT schedule_pkey PRIMARY KEY (name);
ALTER TABLE ONLY acme_activity_queue.subscription
    ADD CONSTRAINT subscription_pkey PRIMARY KEY (event, name);
ALTER TABLE ONLY acme_activity_queue.version
    ADD CONSTRAINT version_pkey PRIMARY KEY (version);
ALTER TABLE ONLY acme_billing.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);
ALTER TABLE ONLY acme_billing.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (advertiser_id);
ALTER TABLE ONLY acme_billing.buyers
    ADD CONSTRAINT buyers_pkey PRIMARY KEY (advertiser_id);
ALTER TABLE ONLY acme_billing.campaigns
    ADD CONSTRAINT campaigns_pkey PRIMARY KEY (id);
ALTER TABLE ONLY acme_billing.daily_totals
    ADD CONSTRAINT daily_totals_pkey PRIMARY KEY (campaign_id, day, billing_month);
ALTER TABLE ONLY acme_billing.dues
    ADD CONSTRAINT dues_pkey PRIMARY KEY (invoice_id);
ALTER TABLE ONLY acme_billing.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (advertiser_id, id);
ALTER TABLE ONLY acme_billing.invoices
    ADD CONSTRAINT invoices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY acme_billing.item_totals
    ADD CONSTRAINT item_totals_pkey PRIMARY KEY (campaign_id, day, item, placement);
ALTER TABLE ONLY acme_billing.link_secrets
    ADD CONSTRAINT link_secrets_pkey PRIMARY KEY (number);
ALTER TABLE ONLY acme_billing.movements
    ADD CONSTRAINT movements_pkey PRIMARY KEY (id);
ALTER TABLE ONLY acme_billing.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY acme_billing.postings
    ADD CONSTRAINT postings_pkey PRIMARY KEY (advertiser_id, number);
ALTER TABLE ONLY acme_billing.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (subject_id);
ALTER TABLE ONLY acme_billing.reversals
    ADD CONSTRAINT reversals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY acme_billing.reversed_events
    ADD CONSTRAINT reversed_events_pkey PRIMARY KEY (advertiser_id, event_id);
ALTER TABLE ONLY acme_billing.seller
    ADD CONSTRAINT seller_pkey PRIMARY KEY (id);
ALTER TABLE ONLY acme_billing.terms
    ADD CONSTRAINT terms_pkey PRIMARY KEY (campaign_id, revision);
ALTER TABLE ONLY acme_billing.visitor_clicks
    ADD CONSTRAINT visitor_clicks_pkey PRIMARY KEY (fingerprint);
ALTER TABLE ONLY acme_catalog.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);
ALTER TABLE ONLY acme_catalog.advertisers
    ADD CONSTRAINT advertisers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY acme_catalog.campaigns
    ADD CONSTRAINT campaigns_pkey PRIMARY KEY (id);
ALTER TABLE ONLY acme_catalog.floors
    ADD CONSTRAINT floors_pkey PRIMARY KEY (currency, pricing_model);
ALTER TABLE ONLY acme_catalog.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (actor, route, key);
ALTER TABLE ONLY acme_catalog.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY acme_identity.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);
ALTER TABLE ONLY acme_identity.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY acme_identity.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY acme_identity.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY acme_identity.password_attempts
    ADD CONSTRAINT password_attempts_pkey PRIMARY KEY (subject);
ALTER TABLE ONLY acme_identity.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY acme_identity.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
ALTER TABLE ONLY activity.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);
ALTER TABLE ONLY activity.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY activity.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY activity.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY activity.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY activity_queue.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);
ALTER TABLE ONLY activity_queue.archive
    ADD CONSTRAINT archive_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY activity_queue.job
    ADD CONSTRAINT job_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY activity_queue.j85c20c02478f83fa8193eb352c1452ccdd06ce86a40908dfeaff269f
    ADD CONSTRAINT j85c20c02478f83fa8193eb352c1452ccdd06ce86a40908dfeaff269f_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY activity_queue.ja8e084ec707c4fda0a30f8f0e90f0de9e2361d8c1facfeb79650e85b
    ADD CONSTRAINT ja8e084ec707c4fda0a30f8f0e90f0de9e2361d8c1facfeb79650e85b_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY activity_queue.queue
    ADD CONSTRAINT queue_pkey PRIMARY KEY (name);
ALTER TABLE ONLY activity_queue.schedule
    ADD CONSTRAINT schedule_pkey PRIMARY KEY (name);
ALTER TABLE ONLY activity_queue.subscription
    ADD CONSTRAINT subscription_pkey PRIMARY KEY (event, name);
ALTER TABLE ONLY activity_queue.version
    ADD CONSTRAINT version_pkey PRIMARY KEY (version);
ALTER TABLE ONLY billing.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);
ALTER TABLE ONLY billing.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (advertiser_id);
ALTER TABLE ONLY billing.buyers
    ADD CONSTRAINT buyers_pkey PRIMARY KEY (advertiser_id);
ALTER TABLE ONLY billing.campaigns
    ADD CONSTRAINT campaigns_pkey PRIMARY KEY (id);
ALTER TABLE ONLY billing.daily_totals
    ADD CONSTRAINT daily_totals_pkey PRIMARY KEY (campaign_id, day, billing_month);
ALTER TABLE ONLY billing.dues
    ADD CONSTRAINT dues_pkey PRIMARY KEY (invoice_id);
ALTER TABLE ONLY billing.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (advertiser_id, id);
ALTER TABLE ONLY billing.invoices
    ADD CONSTRAINT invoices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY billing.item_totals
    ADD CONSTRAINT item_totals_pkey PRIMARY KEY (campaign_id, day, item, placement);
ALTER TABLE ONLY billing.link_secrets
    ADD CONSTRAINT link_secrets_pkey PRIMARY KEY (number);
ALTER TABLE ONLY billing.movements
    ADD CONSTRAINT movements_pkey PRIMARY KEY (id);
ALTER TABLE ONLY billing.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY billing.postings
    ADD CONSTRAINT postings_pkey PRIMARY KEY (advertiser_id, number);
ALTER TABLE ONLY billing.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (subject_id);
ALTER TABLE ONLY billing.reversals
    ADD CONSTRAINT reversals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY billing.reversed_events
    ADD CONSTRAINT reversed_events_pkey PRIMARY KEY (advertiser_id, event_id);
ALTER TABLE ONLY billing.seller
    ADD CONSTRAINT seller_pkey PRIMARY KEY (id);
ALTER TABLE ONLY billing.terms
    ADD CONSTRAINT terms_pkey PRIMARY KEY (campaign_id, revision);
ALTER TABLE ONLY billing.visitor_clicks
    ADD CONSTRAINT visitor_clicks_pkey PRIMARY KEY (fingerprint);
ALTER TABLE ONLY catalog.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);
ALTER TABLE ONLY catalog.advertisers
    ADD CONSTRAINT advertisers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY catalog.campaigns
    ADD CONSTRAINT campaigns_pkey PRIMARY KEY (id);
ALTER TABLE ONLY catalog.floors
    ADD CONSTRAINT floors_pkey PRIMARY KEY (currency, pricing_model);
ALTER TABLE ONLY catalog.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (actor, route, key);
ALTER TABLE ONLY catalog.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY globex_activity.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);
ALTER TABLE ONLY globex_activity.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY globex_activity.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY globex_activity.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY globex_activity.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY globex_activity_queue.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);
ALTER TABLE ONLY globex_activity_queue.archive
    ADD CONSTRAINT archive_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY globex_activity_queue.job
    ADD CONSTRAINT job_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY globex_activity_queue.j4fe3484001fa2346dd515a3e0fec895e19ea7ad3f30f867fe60ed538
    ADD CONSTRAINT j4fe3484001fa2346dd515a3e0fec895e19ea7ad3f30f867fe60ed538_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY globex_activity_queue.queue
    ADD CONSTRAINT queue_pkey PRIMARY KEY (name);
ALTER TABLE ONLY globex_activity_queue.schedule
    ADD CONSTRAINT schedule_pkey PRIMARY KEY (name);
ALTER TABLE ONLY globex_activity_queue.subscription
    ADD CONSTRAINT subscription_pkey PRIMARY KEY (event, name);
ALTER TABLE ONLY globex_activity_queue.version
    ADD CONSTRAINT version_pkey PRIMARY KEY (version);
ALTER TABLE ONLY globex_billing.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);
ALTER TABLE ONLY globex_billing.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (advertiser_id);
ALTER TABLE ONLY globex_billing.buyers
    ADD CONSTRAINT buyers_pkey PRIMARY KEY (advertiser_id);
ALTER TABLE ONLY globex_billing.campaigns
    ADD CONSTRAINT campaigns_pkey PRIMARY KEY (id);
ALTER TABLE ONLY globex_billing.daily_totals
    ADD CONSTRAINT daily_totals_pkey PRIMARY KEY (campaign_id, day, billing_month);
ALTER TABLE ONLY globex_billing.dues
    ADD CONSTRAINT dues_pkey PRIMARY KEY (invoice_id);
ALTER TABLE ONLY globex_billing.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (advertiser_id, id);
ALTER TABLE ONLY globex_billing.invoices
    ADD CONSTRAINT invoices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY globex_billing.item_totals
    ADD CONSTRAINT item_totals_pkey PRIMARY KEY (campaign_id, day, item, placement);
ALTER TABLE ONLY globex_billing.link_secrets
    ADD CONSTRAINT link_secrets_pkey PRIMARY KEY (number);
ALTER TABLE ONLY globex_billing.movements
    ADD CONSTRAINT movements_pkey PRIMARY KEY (id);
ALTER TABLE ONLY globex_billing.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY globex_billing.postings
    ADD CONSTRAINT postings_pkey PRIMARY KEY (advertiser_id, number);
ALTER TABLE ONLY globex_billing.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (subject_id);
ALTER TABLE ONLY globex_billing.reversals
    ADD CONSTRAINT reversals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY globex_billing.reversed_events
    ADD CONSTRAINT reversed_events_pkey PRIMARY KEY (advertiser_id, event_id);
ALTER TABLE ONLY globex_billing.seller
    ADD CONSTRAINT seller_pkey PRIMARY KEY (id);
ALTER TABLE ONLY globex_billing.terms
    ADD CONSTRAINT terms_pkey PRIMARY KEY (campaign_id, revision);
ALTER TABLE ONLY globex_billing.visitor_clicks
    ADD CONSTRAINT visitor_clicks_pkey PRIMARY KEY (fingerprint);
ALTER TABLE ONLY globex_catalog.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);
ALTER TABLE ONLY globex_catalog.advertisers
    ADD CONSTRAINT advertisers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY globex_catalog.campaigns
    ADD CONSTRAINT campaigns_pkey PRIMARY KEY (id);
ALTER TABLE ONLY globex_catalog.floors
    ADD CONSTRAINT floors_pkey PRIMARY KEY (currency, pricing_model);
ALTER TABLE ONLY globex_catalog.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (actor, route, key);
ALTER TABLE ONLY globex_catalog.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY globex_identity.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);
ALTER TABLE ONLY globex_identity.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY globex_identity.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY globex_identity.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY globex_identity.password_attempts
    ADD CONSTRAINT password_attempts_pkey PRIMARY KEY (subject);
ALTER TABLE ONLY globex_identity.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY globex_identity.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
ALTER TABLE ONLY identity.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);
ALTER TABLE ONLY identity.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY identity.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY identity.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY identity.password_attempts
    ADD CONSTRAINT password_attempts_pkey PRIMARY KEY (subject);
ALTER TABLE ONLY identity.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY identity.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
CREATE INDEX deliveries_age ON acme_activity.deliveries USING btree (created_at);
CREATE INDEX deliveries_log ON acme_activity.deliveries USING btree (webhook_id, id);
CREATE INDEX deliveries_pending ON acme_activity.deliveries USING btree (webhook_id) WHERE (status = 'pending'::text);
CREATE INDEX entries_action ON acme_activity.entries USING btree (action, id);
CREATE INDEX entries_actor ON acme_activity.entries USING btree (actor, id);
CREATE INDEX entries_advertiser ON acme_activity.entries USING btree (advertiser_id, id);
CREATE INDEX entries_subject ON acme_activity.entries USING btree (subject_id, id);
CREATE INDEX entries_time ON acme_activity.entries USING btree (occurred_at);
CREATE INDEX archive_i1 ON acme_activity_queue.archive USING btree (archived_on);
CREATE UNIQUE INDEX j55f58b2514e028865c9957121984ff64f9462507c3a25f1c34088712_i1 ON acme_activity_queue.j55f58b2514e028865c9957121984ff64f9462507c3a25f1c34088712 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::acme_activity_queue.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j55f58b2514e028865c9957121984ff64f9462507c3a25f1c34088712_i2 ON acme_activity_queue.j55f58b2514e028865c9957121984ff64f9462507c3a25f1c34088712 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::acme_activity_queue.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j55f58b2514e028865c9957121984ff64f9462507c3a25f1c34088712_i3 ON acme_activity_queue.j55f58b2514e028865c9957121984ff64f9462507c3a25f1c34088712 USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::acme_activity_queue.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j55f58b2514e028865c9957121984ff64f9462507c3a25f1c34088712_i4 ON acme_activity_queue.j55f58b2514e028865c9957121984ff64f9462507c3a25f1c34088712 USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::acme_activity_queue.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j55f58b2514e028865c9957121984ff64f9462507c3a25f1c34088712_i5 ON acme_activity_queue.j55f58b2514e028865c9957121984ff64f9462507c3a25f1c34088712 USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::acme_activity_queue.job_state);
CREATE UNIQUE INDEX jc75151f63a5bd4a70c623c3b5578b8a43da225f847aa83bdfd0ef71b_i1 ON acme_activity_queue.jc75151f63a5bd4a70c623c3b5578b8a43da225f847aa83bdfd0ef71b USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::acme_activity_queue.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX jc75151f63a5bd4a70c623c3b5578b8a43da225f847aa83bdfd0ef71b_i2 ON acme_activity_queue.jc75151f63a5bd4a70c623c3b5578b8a43da225f847aa83bdfd0ef71b USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::acme_activity_queue.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX jc75151f63a5bd4a70c623c3b5578b8a43da225f847aa83bdfd0ef71b_i3 ON acme_activity_queue.jc75151f63a5bd4a70c623c3b5578b8a43da225f847aa83bdfd0ef71b USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::acme_activity_queue.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX jc75151f63a5bd4a70c623c3b5578b8a43da225f847aa83bdfd0ef71b_i4 ON acme_activity_queue.jc75151f63a5bd4a70c623c3b5578b8a43da225f847aa83bdfd0ef71b USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::acme_activity_queue.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX jc75151f63a5bd4a70c623c3b5578b8a43da225f847aa83bdfd0ef71b_i5 ON acme_activity_queue.jc75151f63a5bd4a70c623c3b5578b8a43da225f847aa83bdfd0ef71b USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::acme_activity_queue.job_state);
CREATE INDEX campaigns_of_advertiser ON acme_billing.campaigns USING btree (advertiser_id);
CREATE INDEX daily_totals_to_invoice ON acme_billing.daily_totals USING btree (campaign_id, billing_month);
CREATE INDEX events_of_campaign ON acme_billing.events USING btree (campaign_id, day, recorded_at);
CREATE UNIQUE INDEX invoices_counter ON acme_billing.invoices USING btree (kind, counter);
CREATE INDEX invoices_credited ON acme_billing.invoices USING btree (invoice_id) WHERE (invoice_id IS NOT NULL);
CREATE INDEX invoices_of_advertiser ON acme_billing.invoices USING btree (advertiser_id, id);
CREATE UNIQUE INDEX invoices_one_a_month ON acme_billing.invoices USING btree (advertiser_id, month) WHERE closes_month;
CREATE INDEX movements_of_advertiser ON acme_billing.movements USING btree (advertiser_id, kind, id);
CREATE INDEX movements_of_campaign ON acme_billing.movements USING btree (campaign_id) WHERE (campaign_id IS NOT NULL);
CREATE UNIQUE INDEX movements_reference ON acme_billing.movements USING btree (advertiser_id, kind, reference);
CREATE INDEX receipts_open ON acme_billing.receipts USING btree (id) WHERE (note IS NOT NULL);
CREATE UNIQUE INDEX reversals_reference ON acme_billing.reversals USING btree (advertiser_id, reference);
CREATE INDEX terms_by_external_id ON acme_billing.terms USING btree (external_id);
CREATE INDEX terms_in_force ON acme_billing.terms USING btree (campaign_id, effective_at, revision);
CREATE UNIQUE INDEX advertisers_external_id ON acme_catalog.advertisers USING btree (external_id);
CREATE UNIQUE INDEX campaigns_external_id ON acme_catalog.campaigns USING btree (external_id);
CREATE INDEX campaigns_of_advertiser ON acme_catalog.campaigns USING btree (advertiser_id, id);
CREATE INDEX idempotency_keys_age ON acme_catalog.idempotency_keys USING btree (created_at);
CREATE UNIQUE INDEX api_keys_secret_hash ON acme_identity.api_keys USING btree (secret_hash);
CREATE INDEX sessions_of_user ON acme_identity.sessions USING btree (user_id);
CREATE UNIQUE INDEX users_email ON acme_identity.users USING btree (email) WHERE (removed_at IS NULL);
CREATE INDEX deliveries_age ON activity.deliveries USING btree (created_at);
CREATE INDEX deliveries_log ON activity.deliveries USING btree (webhook_id, id);
CREATE INDEX deliveries_pending ON activity.deliveries USING btree (webhook_id) WHERE (status = 'pending'::text);
CREATE INDEX entries_action ON activity.entries USING btree (action, id);
CREATE INDEX entries_actor ON activity.entries USING btree (actor, id);
CREATE INDEX entries_advertiser ON activity.entries USING btree (advertiser_id, id);
CREATE INDEX entries_subject ON activity.entries USING btree (subject_id, id);
CREATE INDEX entries_time ON activity.entries USING btree (occurred_at);
CREATE INDEX archive_i1 ON activity_queue.archive USING btree (archived_on);
CREATE UNIQUE INDEX j85c20c02478f83fa8193eb352c1452ccdd06ce86a40908dfeaff269f_i1 ON activity_queue.j85c20c02478f83fa8193eb352c1452ccdd06ce86a40908dfeaff269f USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::activity_queue.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j85c20c02478f83fa8193eb352c1452ccdd06ce86a40908dfeaff269f_i2 ON activity_queue.j85c20c02478f83fa8193eb352c1452ccdd06ce86a40908dfeaff269f USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::activity_queue.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j85c20c02478f83fa8193eb352c1452ccdd06ce86a40908dfeaff269f_i3 ON activity_queue.j85c20c02478f83fa8193eb352c1452ccdd06ce86a40908dfeaff269f USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::activity_queue.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j85c20c02478f83fa8193eb352c1452ccdd06ce86a40908dfeaff269f_i4 ON activity_queue.j85c20c02478f83fa8193eb352c1452ccdd06ce86a40908dfeaff269f USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::activity_queue.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j85c20c02478f83fa8193eb352c1452ccdd06ce86a40908dfeaff269f_i5 ON activity_queue.j85c20c02478f83fa8193eb352c1452ccdd06ce86a40908dfeaff269f USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::activity_queue.job_state);
CREATE UNIQUE INDEX ja8e084ec707c4fda0a30f8f0e90f0de9e2361d8c1facfeb79650e85b_i1 ON activity_queue.ja8e084ec707c4fda0a30f8f0e90f0de9e2361d8c1facfeb79650e85b USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::activity_queue.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX ja8e084ec707c4fda0a30f8f0e90f0de9e2361d8c1facfeb79650e85b_i2 ON activity_queue.ja8e084ec707c4fda0a30f8f0e90f0de9e2361d8c1facfeb79650e85b USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::activity_queue.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX ja8e084ec707c4fda0a30f8f0e90f0de9e2361d8c1facfeb79650e85b_i3 ON activity_queue.ja8e084ec707c4fda0a30f8f0e90f0de9e2361d8c1facfeb79650e85b USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::activity_queue.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX ja8e084ec707c4fda0a30f8f0e90f0de9e2361d8c1facfeb79650e85b_i4 ON activity_queue.ja8e084ec707c4fda0a30f8f0e90f0de9e2361d8c1facfeb79650e85b USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::activity_queue.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX ja8e084ec707c4fda0a30f8f0e90f0de9e2361d8c1facfeb79650e85b_i5 ON activity_queue.ja8e084ec707c4fda0a30f8f0e90f0de9e2361d8c1facfeb79650e85b USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::activity_queue.job_state);
CREATE INDEX campaigns_of_advertiser ON billing.campaigns USING btree (advertiser_id);
CREATE INDEX daily_totals_to_invoice ON billing.daily_totals USING btree (campaign_id, billing_month);
CREATE INDEX events_of_campaign ON billing.events USING btree (campaign_id, day, recorded_at);
CREATE UNIQUE INDEX invoices_counter ON billing.invoices USING btree (kind, counter);
CREATE INDEX invoices_credited ON billing.invoices USING btree (invoice_id) WHERE (invoice_id IS NOT NULL);
CREATE INDEX invoices_of_advertiser ON billing.invoices USING btree (advertiser_id, id);
CREATE UNIQUE INDEX invoices_one_a_month ON billing.invoices USING btree (advertiser_id, month) WHERE closes_month;
CREATE INDEX movements_of_advertiser ON billing.movements USING btree (advertiser_id, kind, id);
CREATE INDEX movements_of_campaign ON billing.movements USING btree (campaign_id) WHERE (campaign_id IS NOT NULL);
CREATE UNIQUE INDEX movements_reference ON billing.movements USING btree (advertiser_id, kind, reference);
CREATE INDEX receipts_open ON billing.receipts USING btree (id) WHERE (note IS NOT NULL);
CREATE UNIQUE INDEX reversals_reference ON billing.reversals USING btree (advertiser_id, reference);
CREATE INDEX terms_by_external_id ON billing.terms USING btree (external_id);
CREATE INDEX terms_in_force ON billing.terms USING btree (campaign_id, effective_at, revision);
CREATE UNIQUE INDEX advertisers_external_id ON catalog.advertisers USING btree (external_id);
CREATE UNIQUE INDEX campaigns_external_id ON catalog.campaigns USING btree (external_id);
CREATE INDEX campaigns_of_advertiser ON catalog.campaigns USING btree (advertiser_id, id);
CREATE INDEX idempotency_keys_age ON catalog.idempotency_keys USING btree (created_at);
CREATE INDEX deliveries_age ON globex_activity.deliveries USING btree (created_at);
CREATE INDEX deliveries_log ON globex_activity.deliveries USING btree (webhook_id, id);
CREATE INDEX deliveries_pending ON globex_activity.deliveries USING btree (webhook_id) WHERE (status = 'pending'::text);
CREATE INDEX entries_action ON globex_activity.entries USING btree (action, id);
CREATE INDEX entries_actor ON globex_activity.entries USING btree (actor, id);
CREATE INDEX entries_advertiser ON globex_activity.entries USING btree (advertiser_id, id);
CREATE INDEX entries_subject ON globex_activity.entries USING btree (subject_id, id);
CREATE INDEX entries_time ON globex_activity.entries USING btree (occurred_at);
CREATE INDEX archive_i1 ON globex_activity_queue.archive USING btree (archived_on);
CREATE UNIQUE INDEX j4fe3484001fa2346dd515a3e0fec895e19ea7ad3f30f867fe60ed538_i1 ON globex_activity_queue.j4fe3484001fa2346dd515a3e0fec895e19ea7ad3f30f867fe60ed538 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::globex_activity_queue.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j4fe3484001fa2346dd515a3e0fec895e19ea7ad3f30f867fe60ed538_i2 ON globex_activity_queue.j4fe3484001fa2346dd515a3e0fec895e19ea7ad3f30f867fe60ed538 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::globex_activity_queue.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j4fe3484001fa2346dd515a3e0fec895e19ea7ad3f30f867fe60ed538_i3 ON globex_activity_queue.j4fe3484001fa2346dd515a3e0fec895e19ea7ad3f30f867fe60ed538 USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::globex_activity_queue.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j4fe3484001fa2346dd515a3e0fec895e19ea7ad3f30f867fe60ed538_i4 ON globex_activity_queue.j4fe3484001fa2346dd515a3e0fec895e19ea7ad3f30f867fe60ed538 USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::globex_activity_queue.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j4fe3484001fa2346dd515a3e0fec895e19ea7ad3f30f867fe60ed538_i5 ON globex_activity_queue.j4fe3484001fa2346dd515a3e0fec895e19ea7ad3f30f867fe60ed538 USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::globex_activity_queue.job_state);
CREATE INDEX campaigns_of_advertiser ON globex_billing.campaigns USING btree (advertiser_id);
CREATE INDEX daily_totals_to_invoice ON globex_billing.daily_totals USING btree (campaign_id, billing_month);
CREATE INDEX events_of_campaign ON globex_billing.events USING btree (campaign_id, day, recorded_at);
CREATE UNIQUE INDEX invoices_counter ON globex_billing.invoices USING btree (kind, counter);
CREATE INDEX invoices_credited ON globex_billing.invoices USING btree (invoice_id) WHERE (invoice_id IS NOT NULL);
CREATE INDEX invoices_of_advertiser ON globex_billing.invoices USING btree (advertiser_id, id);
CREATE UNIQUE INDEX invoices_one_a_month ON globex_billing.invoices USING btree (advertiser_id, month) WHERE closes_month;
CREATE INDEX movements_of_advertiser ON globex_billing.movements USING btree (advertiser_id, kind, id);
CREATE INDEX movements_of_campaign ON globex_billing.movements USING btree (campaign_id) WHERE (campaign_id IS NOT NULL);
CREATE UNIQUE INDEX movements_reference ON globex_billing.movements USING btree (advertiser_id, kind, reference);
CREATE INDEX receipts_open ON globex_billing.receipts USING btree (id) WHERE (note IS NOT NULL);
CREATE UNIQUE INDEX reversals_reference ON globex_billing.reversals USING btree (advertiser_id, reference);
CREATE INDEX terms_by_external_id ON globex_billing.terms USING btree (external_id);
CREATE INDEX terms_in_force ON globex_billing.terms USING btree (campaign_id, effective_at, revision);
CREATE UNIQUE INDEX advertisers_external_id ON globex_catalog.advertisers USING btree (external_id);
CREATE UNIQUE INDEX campaigns_external_id ON globex_catalog.campaigns USING btree (external_id);
CREATE INDEX campaigns_of_advertiser ON globex_catalog.campaigns USING btree (advertiser_id, id);
CREATE INDEX idempotency_keys_age ON globex_catalog.idempotency_keys USING btree (created_at);
CREATE UNIQUE INDEX api_keys_secret_hash ON globex_identity.api_keys USING btree (secret_hash);
CREATE INDEX sessions_of_user ON globex_identity.sessions USING btree (user_id);
CREATE UNIQUE INDEX users_email ON globex_identity.users USING btree (email) WHERE (removed_at IS NULL);
CREATE UNIQUE INDEX api_keys_secret_hash ON identity.api_keys USING btree (secret_hash);
CREATE INDEX sessions_of_user ON identity.sessions USING btree (user_id);
CREATE UNIQUE INDEX users_email ON identity.users USING btree (email) WHERE (removed_at IS NULL);
ALTER INDEX acme_activity_queue.job_pkey ATTACH PARTITION acme_activity_queue.j55f58b2514e028865c9957121984ff64f9462507c3a25f1c34088712_pkey;
ALTER INDEX acme_activity_queue.job_pkey ATTACH PARTITION acme_activity_queue.jc75151f63a5bd4a70c623c3b5578b8a43da225f847aa83bdfd0ef71b_pkey;
ALTER INDEX activity_queue.job_pkey ATTACH PARTITION activity_queue.j85c20c02478f83fa8193eb352c1452ccdd06ce86a40908dfeaff269f_pkey;
ALTER INDEX activity_queue.job_pkey ATTACH PARTITION activity_queue.ja8e084ec707c4fda0a30f8f0e90f0de9e2361d8c1facfeb79650e85b_pkey;
ALTER INDEX globex_activity_queue.job_pkey ATTACH PARTITION globex_activity_queue.j4fe3484001fa2346dd515a3e0fec895e19ea7ad3f30f867fe60ed538_pkey;
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON acme_activity.entries FOR EACH STATEMENT EXECUTE FUNCTION acme_activity.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON acme_billing.events FOR EACH STATEMENT EXECUTE FUNCTION acme_billing.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON acme_billing.invoices FOR EACH STATEMENT EXECUTE FUNCTION acme_billing.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON acme_billing.movements FOR EACH STATEMENT EXECUTE FUNCTION acme_billing.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON acme_billing.postings FOR EACH STATEMENT EXECUTE FUNCTION acme_billing.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON acme_billing.reversals FOR EACH STATEMENT EXECUTE FUNCTION acme_billing.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON acme_billing.reversed_events FOR EACH STATEMENT EXECUTE FUNCTION acme_billing.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON acme_billing.terms FOR EACH STATEMENT EXECUTE FUNCTION acme_billing.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON activity.entries FOR EACH STATEMENT EXECUTE FUNCTION activity.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON billing.events FOR EACH STATEMENT EXECUTE FUNCTION billing.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON billing.invoices FOR EACH STATEMENT EXECUTE FUNCTION billing.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON billing.movements FOR EACH STATEMENT EXECUTE FUNCTION billing.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON billing.postings FOR EACH STATEMENT EXECUTE FUNCTION billing.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON billing.reversals FOR EACH STATEMENT EXECUTE FUNCTION billing.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON billing.reversed_events FOR EACH STATEMENT EXECUTE FUNCTION billing.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON billing.terms FOR EACH STATEMENT EXECUTE FUNCTION billing.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON globex_activity.entries FOR EACH STATEMENT EXECUTE FUNCTION globex_activity.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON globex_billing.events FOR EACH STATEMENT EXECUTE FUNCTION globex_billing.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON globex_billing.invoices FOR EACH STATEMENT EXECUTE FUNCTION globex_billing.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON globex_billing.movements FOR EACH STATEMENT EXECUTE FUNCTION globex_billing.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON globex_billing.postings FOR EACH STATEMENT EXECUTE FUNCTION globex_billing.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON globex_billing.reversals FOR EACH STATEMENT EXECUTE FUNCTION globex_billing.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON globex_billing.reversed_events FOR EACH STATEMENT EXECUTE FUNCTION globex_billing.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON globex_billing.terms FOR EACH STATEMENT EXECUTE FUNCTION globex_billing.refuse_change();
ALTER TABLE ONLY acme_activity.deliveries
    ADD CONSTRAINT deliveries_webhook_id_fkey FOREIGN KEY (webhook_id) REFERENCES acme_activity.webhooks(id) ON DELETE CASCADE;
ALTER TABLE ONLY acme_activity_queue.j55f58b2514e028865c9957121984ff64f9462507c3a25f1c34088712
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES acme_activity_queue.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY acme_activity_queue.jc75151f63a5bd4a70c623c3b5578b8a43da225f847aa83bdfd0ef71b
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES acme_activity_queue.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY acme_activity_queue.j55f58b2514e028865c9957121984ff64f9462507c3a25f1c34088712
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES acme_activity_queue.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY acme_activity_queue.jc75151f63a5bd4a70c623c3b5578b8a43da225f847aa83bdfd0ef71b
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES acme_activity_queue.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY acme_activity_queue.queue
    ADD CONSTRAINT queue_dead_letter_fkey FOREIGN KEY (dead_letter) REFERENCES acme_activity_queue.queue(name);
ALTER TABLE ONLY acme_activity_queue.schedule
    ADD CONSTRAINT schedule_name_fkey FOREIGN KEY (name) REFERENCES acme_activity_queue.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY acme_activity_queue.subscription
    ADD CONSTRAINT subscription_name_fkey FOREIGN KEY (name) REFERENCES acme_activity_queue.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY acme_billing.buyers
    ADD CONSTRAINT buyers_advertiser_id_fkey FOREIGN KEY (advertiser_id) REFERENCES acme_billing.accounts(advertiser_id);
ALTER TABLE ONLY acme_billing.campaigns
    ADD CONSTRAINT campaigns_advertiser_id_fkey FOREIGN KEY (advertiser_id) REFERENCES acme_billing.accounts(advertiser_id);
ALTER TABLE ONLY acme_billing.dues
    ADD CONSTRAINT dues_invoice_id_fkey FOREIGN KEY (invoice_id) REFERENCES acme_billing.invoices(id);
ALTER TABLE ONLY acme_billing.invoices
    ADD CONSTRAINT invoices_advertiser_id_fkey FOREIGN KEY (advertiser_id) REFERENCES acme_billing.accounts(advertiser_id);
ALTER TABLE ONLY acme_billing.movements
    ADD CONSTRAINT movements_advertiser_id_fkey FOREIGN KEY (advertiser_id) REFERENCES acme_billing.accounts(advertiser_id);
ALTER TABLE ONLY acme_billing.reversals
    ADD CONSTRAINT reversals_advertiser_id_fkey FOREIGN KEY (advertiser_id) REFERENCES acme_billing.accounts(advertiser_id);
ALTER TABLE ONLY acme_billing.terms
    ADD CONSTRAINT terms_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES acme_billing.campaigns(id);
ALTER TABLE ONLY acme_catalog.campaigns
    ADD CONSTRAINT campaigns_advertiser FOREIGN KEY (advertiser_id) REFERENCES acme_catalog.advertisers(id);
ALTER TABLE ONLY acme_identity.links
    ADD CONSTRAINT links_user_id_fkey FOREIGN KEY (user_id) REFERENCES acme_identity.users(id);
ALTER TABLE ONLY acme_identity.sessions
    ADD CONSTRAINT sessions_user_id_fkey FOREIGN KEY (user_id) REFERENCES acme_identity.users(id);
ALTER TABLE ONLY activity.deliveries
    ADD CONSTRAINT deliveries_webhook_id_fkey FOREIGN KEY (webhook_id) REFERENCES activity.webhooks(id) ON DELETE CASCADE;
ALTER TABLE ONLY activity_queue.j85c20c02478f83fa8193eb352c1452ccdd06ce86a40908dfeaff269f
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES activity_queue.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY activity_queue.ja8e084ec707c4fda0a30f8f0e90f0de9e2361d8c1facfeb79650e85b
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES activity_queue.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY activity_queue.j85c20c02478f83fa8193eb352c1452ccdd06ce86a40908dfeaff269f
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES activity_queue.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY activity_queue.ja8e084ec707c4fda0a30f8f0e90f0de9e2361d8c1facfeb79650e85b
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES activity_queue.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY activity_queue.queue
    ADD CONSTRAINT queue_dead_letter_fkey FOREIGN KEY (dead_letter) REFERENCES activity_queue.queue(name);
ALTER TABLE ONLY activity_queue.schedule
    ADD CONSTRAINT schedule_name_fkey FOREIGN KEY (name) REFERENCES activity_queue.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY activity_queue.subscription
    ADD CONSTRAINT subscription_name_fkey FOREIGN KEY (name) REFERENCES activity_queue.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY billing.buyers
    ADD CONSTRAINT buyers_advertiser_id_fkey FOREIGN KEY (advertiser_id) REFERENCES billing.accounts(advertiser_id);
ALTER TABLE ONLY billing.campaigns
    ADD CONSTRAINT campaigns_advertiser_id_fkey FOREIGN KEY (advertiser_id) REFERENCES billing.accounts(advertiser_id);
ALTER TABLE ONLY billing.dues
    ADD CONSTRAINT dues_invoice_id_fkey FOREIGN KEY (invoice_id) REFERENCES billing.invoices(id);
ALTER TABLE ONLY billing.invoices
    ADD CONSTRAINT invoices_advertiser_id_fkey FOREIGN KEY (advertiser_id) REFERENCES billing.accounts(advertiser_id);
ALTER TABLE ONLY billing.movements
    ADD CONSTRAINT movements_advertiser_id_fkey FOREIGN KEY (advertiser_id) REFERENCES billing.accounts(advertiser_id);
ALTER TABLE ONLY billing.reversals
    ADD CONSTRAINT reversals_advertiser_id_fkey FOREIGN KEY (advertiser_id) REFERENCES billing.accounts(advertiser_id);
ALTER TABLE ONLY billing.terms
    ADD CONSTRAINT terms_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES billing.campaigns(id);
ALTER TABLE ONLY catalog.campaigns
    ADD CONSTRAINT campaigns_advertiser FOREIGN KEY (advertiser_id) REFERENCES catalog.advertisers(id);
ALTER TABLE ONLY globex_activity.deliveries
    ADD CONSTRAINT deliveries_webhook_id_fkey FOREIGN KEY (webhook_id) REFERENCES globex_activity.webhooks(id) ON DELETE CASCADE;
ALTER TABLE ONLY globex_activity_queue.j4fe3484001fa2346dd515a3e0fec895e19ea7ad3f30f867fe60ed538
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES globex_activity_queue.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY globex_activity_queue.j4fe3484001fa2346dd515a3e0fec895e19ea7ad3f30f867fe60ed538
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES globex_activity_queue.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY globex_activity_queue.queue
    ADD CONSTRAINT queue_dead_letter_fkey FOREIGN KEY (dead_letter) REFERENCES globex_activity_queue.queue(name);
ALTER TABLE ONLY globex_activity_queue.schedule
    ADD CONSTRAINT schedule_name_fkey FOREIGN KEY (name) REFERENCES globex_activity_queue.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY globex_activity_queue.subscription
    ADD CONSTRAINT subscription_name_fkey FOREIGN KEY (name) REFERENCES globex_activity_queue.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY globex_billing.buyers
    ADD CONSTRAINT buyers_advertiser_id_fkey FOREIGN KEY (advertiser_id) REFERENCES globex_billing.accounts(advertiser_id);
ALTER TABLE ONLY globex_billing.campaigns
    ADD CONSTRAINT campaigns_advertiser_id_fkey FOREIGN KEY (advertiser_id) REFERENCES globex_billing.accounts(advertiser_id);
ALTER TABLE ONLY globex_billing.dues
    ADD CONSTRAINT dues_invoice_id_fkey FOREIGN KEY (invoice_id) REFERENCES globex_billing.invoices(id);
ALTER TABLE ONLY globex_billing.invoices
    ADD CONSTRAINT invoices_advertiser_id_fkey FOREIGN KEY (advertiser_id) REFERENCES globex_billing.accounts(advertiser_id);
ALTER TABLE ONLY globex_billing.movements
    ADD CONSTRAINT movements_advertiser_id_fkey FOREIGN KEY (advertiser_id) REFERENCES globex_billing.accounts(advertiser_id);
ALTER TABLE ONLY globex_billing.reversals
    ADD CONSTRAINT reversals_advertiser_id_fkey FOREIGN KEY (advertiser_id) REFERENCES globex_billing.accounts(advertiser_id);
ALTER TABLE ONLY globex_billing.terms
    ADD CONSTRAINT terms_campaign_id_fkey FOREIGN KEY (campaign_id) REFERENCES globex_billing.campaigns(id);
ALTER TABLE ONLY globex_catalog.campaigns
    ADD CONSTRAINT campaigns_advertiser FOREIGN KEY (advertiser_id) REFERENCES globex_catalog.advertisers(id);
ALTER TABLE ONLY globex_identity.links
    ADD CONSTRAINT links_user_id_fkey FOREIGN KEY (user_id) REFERENCES globex_identity.users(id);
ALTER TABLE ONLY globex_identity.sessions
    ADD CONSTRAINT sessions_user_id_fkey FOREIGN KEY (user_id) REFERENCES globex_identity.users(id);
ALTER TABLE ONLY identity.links
    ADD CONSTRAINT links_user_id_fkey FOREIGN KEY (user_id) REFERENCES identity.users(id);
ALTER TABLE ONLY identity.sessions
    ADD CONSTRAINT sessions_user_id_fkey FOREIGN KEY (user_id) REFERENCES identity.users(id);
