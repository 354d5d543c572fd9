import { ForwardMigration } from '../forward-migration';

export class AddEmails1798761600003 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE emails (
      id uuid PRIMARY KEY,
      kind text NOT NULL,
      advertiser_id uuid,
      subject_id text NOT NULL,
      subject_name text,
      facts jsonb,
      status text NOT NULL,
      recipient text,
      subject text,
      detail text,
      attempts jsonb NOT NULL,
      resends integer NOT NULL,
      tries integer NOT NULL,
      queued_at timestamptz NOT NULL,
      next_attempt_at timestamptz,
      claimed_until timestamptz,
      created_at timestamptz NOT NULL
    );
    CREATE INDEX emails_due ON emails (kind, next_attempt_at, id) WHERE next_attempt_at IS NOT NULL;
    CREATE INDEX emails_kind ON emails (kind, id);
    CREATE INDEX emails_status ON emails (status, id);
    CREATE INDEX emails_advertiser ON emails (advertiser_id, id);
    CREATE INDEX emails_subject ON emails (subject_id, status, id);
    CREATE INDEX emails_recent ON emails (status, queued_at);

    CREATE TABLE email_switch (
      id boolean PRIMARY KEY CONSTRAINT email_switch_is_one CHECK (id),
      on_since timestamptz NOT NULL
    );
  `;
}
