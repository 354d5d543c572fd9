import { ForwardMigration } from '../forward-migration';

export class AddSignInLinks1798761600130 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE users ADD uses_sign_in_links boolean NOT NULL DEFAULT false;
    ALTER TABLE sessions ADD by_sign_in_link boolean NOT NULL DEFAULT false;
    CREATE TABLE sign_in_links (
      token_hash text PRIMARY KEY,
      user_id uuid NOT NULL REFERENCES users,
      expires_at timestamptz NOT NULL
    );
  `;
}
