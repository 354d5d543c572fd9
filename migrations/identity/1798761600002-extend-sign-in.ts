import { ForwardMigration } from '../forward-migration';

export class ExtendSignIn1798761600002 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE users
      ADD uses_sign_in_links boolean NOT NULL DEFAULT false,
      ADD version integer NOT NULL DEFAULT 1;
    ALTER TABLE sessions ADD by_sign_in_link boolean NOT NULL DEFAULT false;

    CREATE TABLE sign_in_links (
      token_hash text PRIMARY KEY,
      user_id uuid NOT NULL REFERENCES users,
      expires_at timestamptz NOT NULL
    );

    CREATE TABLE reset_requests (email text PRIMARY KEY);

    CREATE TABLE failed_sign_ins (
      subject text PRIMARY KEY,
      count integer NOT NULL,
      last_at timestamptz NOT NULL,
      report_at timestamptz NOT NULL
    );
  `;
}
