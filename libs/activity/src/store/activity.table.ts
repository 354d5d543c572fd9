import type { Id } from '@adtill/kernel';
import { SEARCH_TEXT, Table } from '@adtill/platform';
import type { DeliveryStatus } from '../domain/delivery';
import type { Entry } from '../domain/entry';
import type { DisabledReason, WebhookEvent } from '../domain/webhook';

export interface EntryRow {
  id: Id;
  source: string;
  occurred_at: Date;
  actor: string;
  actor_name: string | null;
  action: Entry['action'];
  subject_type: string;
  subject_id: string;
  subject_name: string | null;
  advertiser_id: Id | null;
  /** `json`, not `jsonb`, which would sort the fields by length. */
  before: object | null;
  after: object | null;
}

/** The entries that give the name of a record to which others refer by its id. */
export const IS_NAMING = `subject_type IN ('advertiser', 'campaign', 'invoice', 'credit_note', 'payment')`;

export const entries = new Table<EntryRow>('activity', 'entries', {
  columns: {
    id: { type: 'uuid', primary: true },
    source: { type: 'text' },
    occurred_at: { type: 'timestamptz' },
    actor: { type: 'text' },
    actor_name: { type: 'text', nullable: true },
    action: { type: 'text' },
    subject_type: { type: 'text' },
    subject_id: { type: 'text' },
    subject_name: { type: 'text', nullable: true },
    advertiser_id: { type: 'uuid', nullable: true },
    before: { type: 'json', nullable: true },
    after: { type: 'json', nullable: true },
  },
  indices: [
    { name: 'entries_advertiser', columns: ['advertiser_id', 'id'] },
    { name: 'entries_subject', columns: ['subject_id', 'id'] },
    { name: 'entries_actor', columns: ['actor', 'id'] },
    { name: 'entries_action', columns: ['action', 'id'] },
    { name: 'entries_time', columns: ['occurred_at', 'id'] },
    { name: 'entries_subject_type', columns: ['subject_type', 'id'] },
    { name: 'entries_advertiser_subject_type', columns: ['advertiser_id', 'subject_type', 'id'] },
    { name: 'entries_advertiser_action', columns: ['advertiser_id', 'action', 'id'] },
    { name: 'entries_advertiser_actor', columns: ['advertiser_id', 'actor', 'id'] },
    // A period is listed in the order of time.
    ...(['advertiser_id', 'subject_id', 'subject_type', 'actor', 'action'] as const).map(
      (column) => ({
        name: `entries_${column}_time`,
        columns: [column, 'occurred_at' as const, 'id' as const],
      }),
    ),
    { name: 'entries_naming', columns: ['subject_id', 'id'], where: IS_NAMING },
  ],
});

interface ActorRow {
  actor: string;
  name: string;
  /** The contexts in which it has entries. */
  sources: string[];
  search_text: string;
}

/** Each user and key that has an entry, so that listing them reads no entries. */
export const actors = new Table<ActorRow>('activity', 'actors', {
  columns: {
    actor: { type: 'text', primary: true },
    name: { type: 'text' },
    sources: { type: 'text', array: true },
    search_text: SEARCH_TEXT,
  },
});

export interface WebhookRow {
  id: Id;
  url: string;
  description: string | null;
  events: WebhookEvent[];
  enabled: boolean;
  secret: string;
  version: number;
  created_at: Date;
}

export const webhooks = new Table<WebhookRow>('activity', 'webhooks', {
  columns: {
    id: { type: 'uuid', primary: true },
    url: { type: 'text' },
    description: { type: 'text', nullable: true },
    events: { type: 'text', array: true },
    enabled: { type: 'boolean' },
    secret: { type: 'text' },
    version: { type: 'integer', default: 1 },
    created_at: { type: 'timestamptz' },
  },
});

export interface WebhookStateRow {
  webhook_id: Id;
  disabled_reason: DisabledReason | null;
  paused_until: Date | null;
}

/** What a receiver's answers have done to its webhook. A webhook need not have a row. */
export const webhookStates = new Table<WebhookStateRow>('activity', 'webhook_states', {
  columns: {
    webhook_id: { type: 'uuid', primary: true },
    disabled_reason: { type: 'text', nullable: true },
    paused_until: { type: 'timestamptz', nullable: true },
  },
  foreignKeys: [
    {
      target: webhooks.entityName,
      columnNames: ['webhook_id'],
      referencedColumnNames: ['id'],
      onDelete: 'CASCADE',
    },
  ],
});

export interface DeliveryRow {
  id: Id;
  webhook_id: Id;
  event_id: Id | null;
  /** This and `attempts` are JSON. */
  message: string;
  status: DeliveryStatus;
  attempts: string;
  /** Set exactly while it is pending. During an attempt, it is when the claim lapses. */
  next_attempt_at: Date | null;
  created_at: Date;
}

export const deliveries = new Table<DeliveryRow>('activity', 'deliveries', {
  columns: {
    id: { type: 'uuid', primary: true },
    webhook_id: { type: 'uuid' },
    event_id: { type: 'uuid', nullable: true },
    message: { type: 'text' },
    status: { type: 'text' },
    attempts: { type: 'text' },
    next_attempt_at: { type: 'timestamptz', nullable: true },
    created_at: { type: 'timestamptz' },
  },
  indices: [
    { name: 'deliveries_log', columns: ['webhook_id', 'id'] },
    { name: 'deliveries_status', columns: ['webhook_id', 'status', 'id'] },
    { name: 'deliveries_of_event', columns: ['webhook_id', 'event_id'], unique: true },
    {
      name: 'deliveries_due',
      columns: ['webhook_id', 'next_attempt_at', 'id'],
      where: 'next_attempt_at IS NOT NULL',
    },
    { name: 'deliveries_age', columns: ['created_at'], where: `status <> 'pending'` },
  ],
  foreignKeys: [
    {
      target: webhooks.entityName,
      columnNames: ['webhook_id'],
      referencedColumnNames: ['id'],
      onDelete: 'CASCADE',
    },
  ],
});
