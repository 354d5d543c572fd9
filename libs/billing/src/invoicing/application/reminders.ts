import { Clock, Outbox, type Id, type NewEvent } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { reminding } from '../domain/event-builders';
import { overdueTimeFor } from '../domain/reminders';
import { InvoiceStore } from './invoice.store';
import { ReminderStore } from './reminder.store';
import { SellerStore } from './seller.store';

@Injectable()
export class Reminders {
  constructor(
    private readonly reminders: ReminderStore,
    private readonly sellers: SellerStore,
    private readonly invoices: InvoiceStore,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Announces the reminders whose time has come since the last call. Each moment is looked at once. */
  async announceDue(): Promise<void> {
    const now = this.clock.now();
    const since = await this.reminders.advanceTo(now);
    // Read under the lock, so that a change of the days is either wholly before or wholly after.
    const seller = await this.sellers.find();
    // After a long stop, an invoice gets only the latest of the reminders that it missed.
    const latest = new Map<Id, NewEvent>();
    for (const days of seller?.reminderDays ?? []) {
      const [after, through] = [overdueTimeFor(since, days), overdueTimeFor(now, days)];
      for (const overdue of await this.invoices.findOverdueSince(after, through, now))
        latest.set(overdue.invoice.id, reminding(overdue, days));
    }
    await this.outbox.record([...latest.values()]);
  }
}
