import { ForwardMigration } from '../forward-migration';

export class AddArchive1798761600011 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE archived_id_sets (
      advertiser_id uuid PRIMARY KEY,
      id_count bigint NOT NULL,
      buckets integer NOT NULL,
      mask integer NOT NULL
    );
    CREATE TABLE archived_ids (
      advertiser_id uuid,
      bucket integer,
      hashes bytea NOT NULL,
      PRIMARY KEY (advertiser_id, bucket)
    );

    CREATE TABLE archived_totals (
      advertiser_id uuid,
      campaign_id uuid,
      event_count bigint NOT NULL,
      impressions bigint NOT NULL,
      clicks bigint NOT NULL,
      conversions bigint NOT NULL,
      units bigint NOT NULL,
      reversed_events bigint NOT NULL,
      revision integer,
      month text COLLATE "C",
      billing_month text COLLATE "C",
      billed numeric NOT NULL,
      promo numeric NOT NULL,
      reversed numeric NOT NULL,
      absorbed numeric NOT NULL,
      sales numeric NOT NULL,
      posted_promo numeric NOT NULL,
      days_checksum numeric NOT NULL,
      items_checksum numeric NOT NULL,
      postings_checksum numeric NOT NULL,
      PRIMARY KEY (advertiser_id, campaign_id, month, billing_month, revision)
    );
    CREATE TABLE archived_reversals (
      advertiser_id uuid,
      reversal_id uuid,
      event_count integer NOT NULL,
      amount numeric NOT NULL,
      promo numeric NOT NULL,
      PRIMARY KEY (advertiser_id, reversal_id)
    );

    CREATE TABLE archive_runs (
      id uuid PRIMARY KEY,
      folder text NOT NULL,
      through text COLLATE "C" NOT NULL,
      file_count integer NOT NULL,
      manifest_bytes bigint NOT NULL
    );
    CREATE TABLE archive_files (
      advertiser_id uuid,
      run_id uuid,
      place integer,
      event_count integer NOT NULL,
      bytes integer NOT NULL,
      month text COLLATE "C" NOT NULL,
      currency text NOT NULL,
      sha256 text NOT NULL,
      billed numeric NOT NULL,
      promo numeric NOT NULL,
      absorbed numeric NOT NULL,
      reversed numeric NOT NULL,
      PRIMARY KEY (advertiser_id, run_id, place)
    );
    CREATE INDEX archive_files_of_run ON archive_files (run_id, place);
    CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON archive_files
      EXECUTE FUNCTION refuse_change();
  `;
}
