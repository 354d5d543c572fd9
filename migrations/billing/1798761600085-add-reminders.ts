import { ForwardMigration } from '../forward-migration';

export class AddReminders1798761600085 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE seller ADD reminder_days integer[] NOT NULL DEFAULT '{}';
    ALTER TABLE seller ALTER reminder_days DROP DEFAULT;

    CREATE TABLE reminders (
      id boolean PRIMARY KEY CONSTRAINT reminders_is_one CHECK (id),
      announced_through timestamptz NOT NULL
    );
  `;
}
