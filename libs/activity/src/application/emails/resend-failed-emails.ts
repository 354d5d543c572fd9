import { Clock, Outbox } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { BILLING_KINDS, resending, resent } from '../../domain/email';
import { EmailStore } from './email.store';
import { assertOn, Mailer } from './mailer';

export const MAX_RESENT_AT_ONCE = 5_000;

/** Queues the failed emails to advertisers again, and gives their number. */
export class ResendFailedEmails extends Command<number> {}

@CommandHandler(ResendFailedEmails)
export class ResendFailedEmailsHandler implements ICommandHandler<ResendFailedEmails> {
  constructor(
    private readonly emails: EmailStore,
    private readonly mailer: Mailer,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  @Transactional()
  async execute(): Promise<number> {
    assertOn(this.mailer);
    const failed = await this.emails.lockFailed(BILLING_KINDS, MAX_RESENT_AT_ONCE);
    for (const email of failed) await this.emails.save(resent(email, this.clock.now()));
    await this.outbox.record(failed.map(resending));
    return failed.length;
  }
}
