/** Remembers up to which moment reminders have been announced. */
export abstract class ReminderStore {
  /** Moves that moment up to `now`, and gives where it was. It stays locked until the transaction ends. */
  abstract advanceTo(now: Date): Promise<Date>;
}
