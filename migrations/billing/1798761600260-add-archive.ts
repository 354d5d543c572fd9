import { ForwardMigration } from '../forward-migration';

export class AddArchive1798761600260 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE accounts ADD archived_through text COLLATE "C";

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
  `;
}
