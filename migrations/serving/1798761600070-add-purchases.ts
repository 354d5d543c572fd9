import { ForwardMigration } from '../forward-migration';

export class AddPurchases1798761600070 extends ForwardMigration {
  protected readonly statements = `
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
  `;
}
