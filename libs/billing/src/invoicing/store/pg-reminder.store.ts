import { Database } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { ReminderStore } from '../application/reminder.store';
import { reminders } from './reminder.table';

@Injectable()
export class PgReminderStore implements ReminderStore {
  private readonly reminders = this.db.repository(reminders);

  constructor(private readonly db: Database) {}

  async advanceTo(now: Date): Promise<Date> {
    const row = { id: true, announced_through: now };
    await this.reminders.createQueryBuilder().insert().values(row).orIgnore().execute();
    const { announced_through: before } = await this.reminders.findOneOrFail({
      where: { id: true },
      lock: { mode: 'pessimistic_write' },
    });
    // Another instance's clock may be a little ahead.
    if (before < now) await this.reminders.update({ id: true }, row);
    return before;
  }
}
