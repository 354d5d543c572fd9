import { Table } from '@adtill/platform';

export interface LinkSecretRow {
  number: number;
  secret: Buffer;
  /** Handed on from each secret to the next, so that a rotation does not forget visitors. */
  fingerprint_key: Buffer;
  created_at: Date;
}

export const linkSecrets = new Table<LinkSecretRow>('serving', 'link_secrets', {
  columns: {
    number: { type: 'integer', primary: true },
    secret: { type: 'bytea' },
    fingerprint_key: { type: 'bytea' },
    created_at: { type: 'timestamptz' },
  },
});

interface VisitorClickRow {
  fingerprint: string;
  /** Of the click that was counted last, which is not the latest if it came from the spool. */
  event_id: string;
  clicked_at: Date;
  /** The times of the clicks that were counted before it, by their events' ids. */
  other_clicks: Record<string, string>;
}

export const visitorClicks = new Table<VisitorClickRow>('serving', 'visitor_clicks', {
  columns: {
    fingerprint: { type: 'text', collation: 'C', primary: true },
    event_id: { type: 'text' },
    clicked_at: { type: 'timestamptz' },
    other_clicks: { type: 'jsonb', default: {} },
  },
});
