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

    CREATE TABLE users (
      id uuid PRIMARY KEY,
      email text NOT NULL,
      name text NOT NULL,
      role text NOT NULL,
      advertiser_id uuid,
      password_hash text,
      created_at timestamptz NOT NULL,
      removed_at timestamptz
    );
    CREATE UNIQUE INDEX users_email ON users (email) WHERE removed_at IS NULL;

    CREATE TABLE sessions (
      token_hash text PRIMARY KEY,
      user_id uuid NOT NULL REFERENCES users,
      expires_at timestamptz NOT NULL
    );
    CREATE INDEX sessions_of_user ON sessions (user_id);

    CREATE TABLE links (
      token_hash text PRIMARY KEY,
      user_id uuid REFERENCES users,
      expires_at timestamptz NOT NULL
    );

    CREATE TABLE password_attempts (
      subject text PRIMARY KEY,
      count integer NOT NULL,
      resets_at timestamptz NOT NULL
    );

    CREATE TABLE outbox (id uuid PRIMARY KEY, entry text NOT NULL);
  `;
}
