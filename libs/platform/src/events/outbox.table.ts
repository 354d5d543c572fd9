import type { Id } from '@adtill/kernel';
import { Table } from '../database/table';

/** An event has one row for each subscriber that has yet to handle it. */
export interface OutboxRow {
  subscriber: string;
  id: Id;
  /** An `IntegrationEvent` as JSON, without its source. */
  entry: string;
  /** Set after the subscriber has failed on it. */
  postponed_until: Date | null;
}

interface SubscriptionRow {
  subscriber: string;
  actions: readonly string[] | null;
}

export type OutboxTables = readonly [Table<OutboxRow>, Table<SubscriptionRow>];

export function outboxTables(context: string): OutboxTables {
  return [
    new Table<OutboxRow>(context, 'outbox', {
      columns: {
        subscriber: { type: 'text', primary: true },
        id: { type: 'uuid', primary: true },
        entry: { type: 'text' },
        postponed_until: { type: 'timestamptz', nullable: true },
      },
    }),
    new Table<SubscriptionRow>(context, 'subscriptions', {
      columns: {
        subscriber: { type: 'text', primary: true },
        actions: { type: 'text', array: true, nullable: true },
      },
    }),
  ];
}
