import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Reminders } from './reminders';
import { SellerStore } from './seller.store';

export class AnnounceReminders extends Command<void> {}

@CommandHandler(AnnounceReminders)
export class AnnounceRemindersHandler implements ICommandHandler<AnnounceReminders> {
  constructor(
    private readonly sellers: SellerStore,
    private readonly reminders: Reminders,
  ) {}

  @Transactional({ idempotent: true })
  async execute(): Promise<void> {
    if ((await this.sellers.find())?.reminderDays.length) await this.reminders.announceDue();
  }
}
