/**
 * Gives a context's outbox one row for each subscriber. The audit trail is subscribed from the start,
 * so that it misses nothing before it first runs. Migrations use this text, so it must never change.
 */
export const ADD_SUBSCRIPTIONS = `
  CREATE TABLE subscriptions (subscriber text PRIMARY KEY, actions text[]);
  INSERT INTO subscriptions VALUES ('audit-trail', NULL);

  ALTER TABLE outbox
    ADD subscriber text NOT NULL DEFAULT 'audit-trail',
    ADD postponed_until timestamptz,
    DROP CONSTRAINT outbox_pkey,
    ADD PRIMARY KEY (subscriber, id);
  ALTER TABLE outbox ALTER subscriber DROP DEFAULT;
`;
