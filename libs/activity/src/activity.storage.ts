import { ContextStorage, outboxTables } from '@adtill/platform';
import { migrations, queueMigrations } from '@migrations/activity';
import { actors, deliveries, entries, webhooks, webhookStates } from './store/activity.table';
import { emails, emailSwitch } from './store/email.table';

export const outbox = outboxTables('activity');

export const activityStorage = new ContextStorage(
  'activity',
  [entries, actors, webhooks, webhookStates, deliveries, emails, emailSwitch, ...outbox],
  migrations,
);

/** Release 0.1.0 had pg-boss's tables in this schema. Only its history of migrations is left. */
export const queueStorage = new ContextStorage('activity_queue', [], queueMigrations);
