import { Clock, type Counted, type Role } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { kindsOpenTo, recentSince, type Email } from '../../domain/email';
import { EmailStore } from './email.store';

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
    return this.emails.countFailed(kindsOpenTo(input.role), recentSince(this.clock.now()));
  }
}
