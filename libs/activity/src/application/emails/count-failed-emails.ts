import { Clock, type Counted, type Role } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { kindsOpenTo, type Email } from '../../domain/email';
import { EmailStore } from './email.store';

/** Some failures are never mended, so only recent ones ask for attention. */
const RECENT_MS = 30 * 86_400_000;

export class CountFailedEmails extends Query<Counted<Email>> {
  constructor(readonly input: { readonly role: Role }) {
    super();
  }
}

@QueryHandler(CountFailedEmails)
export class CountFailedEmailsHandler implements IQueryHandler<CountFailedEmails> {
  constructor(
    private readonly emails: EmailStore,
    private readonly clock: Clock,
  ) {}

  execute({ input }: CountFailedEmails): Promise<Counted<Email>> {
    const since = new Date(this.clock.now().getTime() - RECENT_MS);
    return this.emails.countFailed(kindsOpenTo(input.role), since);
  }
}
