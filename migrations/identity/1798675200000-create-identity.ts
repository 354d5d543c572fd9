import { ForwardMigration } from '../forward-migration';

export class CreateIdentity1798675200000 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE api_keys (
      id uuid PRIMARY KEY,
      name text NOT NULL,
      role text NOT NULL,
      advertiser_id uuid,
      secret_hash text NOT NULL,
      hint text NOT NULL,
      created_at timestamptz NOT NULL,
      revoked_at timestamptz
    );
    CREATE UNIQUE INDEX api_keys_secret_hash ON api_keys (secret_hash);
  `;
}
