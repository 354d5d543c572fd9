import { Every, KeyedWorkers, Logger, type Job } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import { SendNextEmail } from '../application/emails/send-next-email';
import { BILLING_KINDS, USER_KINDS } from '../domain/email';

/** Users have a worker of their own, so that nobody waits for a password behind a month's invoices. */
const LANES = { users: USER_KINDS, advertisers: BILLING_KINDS };

@Every({ intervalMs: 1_000 })
export class SendEmailsJob implements Job {
  readonly workers: KeyedWorkers;

  constructor(
    private readonly commands: CommandBus,
    logger: Logger,
  ) {
    this.workers = new KeyedWorkers(SendEmailsJob.name, logger);
  }

  run(): Promise<void> {
    for (const [lane, kinds] of Object.entries(LANES))
      this.workers.drain(lane, () => this.commands.execute(new SendNextEmail({ kinds })));
    return Promise.resolve();
  }
}
