import { Clock, NotFoundError, Outbox, type Id, type Role } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { kindsOpenTo, resending, resent, type Email } from '../../domain/email';
import { EmailStore } from './email.store';
import { assertOn, Mailer } from './mailer';

export class ResendEmail extends Command<Email> {
  constructor(readonly input: { readonly id: Id; readonly role: Role }) {
    super();
  }
}

@CommandHandler(ResendEmail)
export class ResendEmailHandler implements ICommandHandler<ResendEmail> {
  constructor(
    private readonly emails: EmailStore,
    private readonly mailer: Mailer,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  @Transactional()
  async execute({ input }: ResendEmail): Promise<Email> {
    const before = await this.emails.lock(input.id);
    if (!kindsOpenTo(input.role).includes(before.kind)) throw new NotFoundError('email');
    assertOn(this.mailer);
    const email = resent(before, this.clock.now());
    await this.emails.save(email);
    await this.outbox.record(resending(before));
    return email;
  }
}
