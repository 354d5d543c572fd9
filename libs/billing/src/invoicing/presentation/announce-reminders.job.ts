import { Every, type Job } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { AnnounceReminders } from '../application/announce-reminders';

@Every({ intervalMs: 60_000 })
export class AnnounceRemindersJob implements Job {
  constructor(private readonly commands: CommandBus) {}

  run(): Promise<void> {
    return this.commands.execute(new AnnounceReminders());
  }
}
