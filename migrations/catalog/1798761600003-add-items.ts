import { ForwardMigration } from '../forward-migration';
import { SEARCH_TEXT } from '../search-text';

export class AddItems1798761600003 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE items (
      advertiser_id uuid REFERENCES advertisers ON DELETE CASCADE,
      item text COLLATE "C",
      name text NOT NULL,
      landing_url text NOT NULL,
      image_url text,
      image_origin text,
      active boolean NOT NULL,
      created_at timestamptz NOT NULL,
      updated_at timestamptz NOT NULL,
      ${SEARCH_TEXT},
      PRIMARY KEY (advertiser_id, item)
    );
    CREATE INDEX items_by_image_origin ON items (image_origin);

    CREATE TABLE bids (
      advertiser_id uuid,
      item text COLLATE "C",
      campaign_id uuid REFERENCES campaigns ON DELETE CASCADE,
      bid numeric,
      PRIMARY KEY (advertiser_id, item, campaign_id),
      FOREIGN KEY (advertiser_id, item) REFERENCES items
    );
    CREATE INDEX bids_of_campaign ON bids (campaign_id, item);

    CREATE TABLE item_changes (
      advertiser_id uuid,
      item text COLLATE "C",
      transaction_id bigint NOT NULL,
      PRIMARY KEY (advertiser_id, item)
    );
    CREATE INDEX item_changes_in_order ON item_changes (transaction_id, advertiser_id, item);

    -- Triggers, so that no write is missed: neither a cascade nor one that is made by hand.
    CREATE FUNCTION note_item_changes() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      EXECUTE format($sql$
        INSERT INTO %I.item_changes
        SELECT DISTINCT advertiser_id, item, pg_current_xact_id()::text::bigint FROM changed ORDER BY 1, 2
        ON CONFLICT (advertiser_id, item) DO UPDATE SET transaction_id = excluded.transaction_id
      $sql$, TG_TABLE_SCHEMA);
      RETURN NULL;
    END $$;
    CREATE TRIGGER added AFTER INSERT ON items REFERENCING NEW TABLE AS changed
      EXECUTE FUNCTION note_item_changes();
    CREATE TRIGGER changed AFTER UPDATE ON items REFERENCING NEW TABLE AS changed
      EXECUTE FUNCTION note_item_changes();
    CREATE TRIGGER removed AFTER DELETE ON items REFERENCING OLD TABLE AS changed
      EXECUTE FUNCTION note_item_changes();
    CREATE TRIGGER added AFTER INSERT ON bids REFERENCING NEW TABLE AS changed
      EXECUTE FUNCTION note_item_changes();
    CREATE TRIGGER changed AFTER UPDATE ON bids REFERENCING NEW TABLE AS changed
      EXECUTE FUNCTION note_item_changes();
    CREATE TRIGGER removed AFTER DELETE ON bids REFERENCING OLD TABLE AS changed
      EXECUTE FUNCTION note_item_changes();

    -- The empty item stands for the advertiser's campaigns that promote all items.
    CREATE FUNCTION note_campaign_change() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      EXECUTE format($sql$
        INSERT INTO %1$I.item_changes
        SELECT $1, item, pg_current_xact_id()::text::bigint
        FROM (SELECT '' AS item UNION ALL SELECT item FROM %1$I.bids WHERE campaign_id = $2 AND $3) changed
        ORDER BY item
        ON CONFLICT (advertiser_id, item) DO UPDATE SET transaction_id = excluded.transaction_id
      $sql$, TG_TABLE_SCHEMA) USING coalesce(NEW.advertiser_id, OLD.advertiser_id), NEW.id, NEW.status = 'archived';
      RETURN NULL;
    END $$;
    CREATE TRIGGER added AFTER INSERT ON campaigns FOR EACH ROW WHEN (NEW.all_items)
      EXECUTE FUNCTION note_campaign_change();
    CREATE TRIGGER changed AFTER UPDATE ON campaigns FOR EACH ROW
      WHEN (NEW.all_items <> OLD.all_items OR NEW.status = 'archived' AND OLD.status <> 'archived')
      EXECUTE FUNCTION note_campaign_change();
    CREATE TRIGGER removed AFTER DELETE ON campaigns FOR EACH ROW WHEN (OLD.all_items)
      EXECUTE FUNCTION note_campaign_change();
  `;
}
