// Migrations use these texts, so they must never change.

/** The audit trail is subscribed from the start, so that it misses nothing before it first runs. */
const CREATE_SUBSCRIPTIONS = `
  CREATE TABLE subscriptions (subscriber text PRIMARY KEY, actions text[]);
  INSERT INTO subscriptions VALUES ('audit-trail', NULL);
`;

/** A new context's outbox, which has one row for each event and subscriber. */
export const CREATE_OUTBOX = `
  ${CREATE_SUBSCRIPTIONS}
  CREATE TABLE outbox (
    id uuid,
    entry text NOT NULL,
    subscriber text,
    postponed_until timestamptz,
    PRIMARY KEY (subscriber, id)
  );
`;

/** Makes the same of an outbox of release 0.1.0, whose rows were all for the audit trail. */
export const ADD_SUBSCRIPTIONS = `
  ${CREATE_SUBSCRIPTIONS}
  ALTER TABLE outbox
    ADD subscriber text NOT NULL DEFAULT 'audit-trail',
    ADD postponed_until timestamptz,
    DROP CONSTRAINT outbox_pkey,
    ADD PRIMARY KEY (subscriber, id);
  ALTER TABLE outbox ALTER subscriber DROP DEFAULT;
`;
