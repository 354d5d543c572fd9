import { Table } from '@adtill/platform';
import type { Email } from '../domain/email';

/** TypeORM's types cannot follow the recursive `Values`. */
export type EmailRow = Omit<Email, 'facts'> & { facts: object | null };

export const emails = new Table<EmailRow>('activity', 'emails', {
  columns: {
    id: { type: 'uuid', primary: true },
    kind: { type: 'text' },
    advertiserId: { name: 'advertiser_id', type: 'uuid', nullable: true },
    subjectId: { name: 'subject_id', type: 'text' },
    subjectName: { name: 'subject_name', type: 'text', nullable: true },
    facts: { type: 'jsonb', nullable: true },
    status: { type: 'text' },
    recipient: { type: 'text', nullable: true },
    subject: { type: 'text', nullable: true },
    detail: { type: 'text', nullable: true },
    attempts: { type: 'jsonb' },
    resends: { type: 'integer' },
    tries: { type: 'integer' },
    queuedAt: { name: 'queued_at', type: 'timestamptz' },
    nextAttemptAt: { name: 'next_attempt_at', type: 'timestamptz', nullable: true },
    claimedUntil: { name: 'claimed_until', type: 'timestamptz', nullable: true },
    createdAt: { name: 'created_at', type: 'timestamptz' },
  },
  indices: [
    {
      name: 'emails_due',
      columns: ['kind', 'nextAttemptAt', 'id'],
      where: 'next_attempt_at IS NOT NULL',
    },
    { name: 'emails_status', columns: ['status', 'id'] },
    { name: 'emails_kind', columns: ['kind', 'id'] },
    { name: 'emails_advertiser', columns: ['advertiserId', 'id'] },
    { name: 'emails_subject', columns: ['subjectId', 'status', 'id'] },
    { name: 'emails_recent', columns: ['status', 'queuedAt'] },
  ],
});

/** It has one row while email is on, and none otherwise. */
export const emailSwitch = new Table<{ id: boolean; onSince: Date }>('activity', 'email_switch', {
  columns: {
    id: { type: 'boolean', primary: true },
    onSince: { name: 'on_since', type: 'timestamptz' },
  },
  checks: [{ name: 'email_switch_is_one', expression: 'id' }],
});
