import { ForwardMigration } from '../forward-migration';

export class CreateCatalog1798675200000 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE advertisers (
      id uuid PRIMARY KEY,
      name text NOT NULL,
      country text NOT NULL,
      currency text NOT NULL,
      time_zone text NOT NULL,
      external_id text,
      version integer NOT NULL,
      created_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL
    );
    CREATE UNIQUE INDEX advertisers_external_id ON advertisers (external_id);

    CREATE TABLE campaigns (
      id uuid PRIMARY KEY,
      advertiser_id uuid NOT NULL CONSTRAINT campaigns_advertiser REFERENCES advertisers,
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
      created_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL
    );
    CREATE UNIQUE INDEX campaigns_external_id ON campaigns (external_id);
    CREATE INDEX campaigns_of_advertiser ON campaigns (advertiser_id, id);

    CREATE TABLE floors (
      currency text,
      pricing_model text,
      rate numeric NOT NULL,
      PRIMARY KEY (currency, pricing_model)
    );

    CREATE TABLE idempotency_keys (
      actor text,
      route text,
      key text,
      fingerprint text NOT NULL,
      answer json,
      created_at timestamptz NOT NULL,
      PRIMARY KEY (actor, route, key)
    );
    CREATE INDEX idempotency_keys_age ON idempotency_keys (created_at);

    CREATE TABLE outbox (id uuid PRIMARY KEY, entry text NOT NULL);
  `;
}
