import { Clock, type Id, type Page, type PageRequest, type Role } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { kindsOpenTo, recentSince, type Email } from '../../domain/email';
import { EmailStore, type EmailFilter } from './email.store';

export interface EmailQuestion extends Omit<EmailFilter, 'since'> {
  readonly onlyRecent: boolean;
}

export class ListEmails extends Query<Page<Email>> {
  constructor(
    readonly input: {
      readonly role: Role;
      readonly filter: EmailQuestion;
      readonly page: PageRequest<Id>;
    },
  ) {
    super();
  }
}

@QueryHandler(ListEmails)
export class ListEmailsHandler implements IQueryHandler<ListEmails> {
  constructor(
    private readonly emails: EmailStore,
    private readonly clock: Clock,
  ) {}

  execute({ input: { role, filter, page } }: ListEmails): Promise<Page<Email>> {
    const { onlyRecent, ...others } = filter;
    const kinds = filter.kinds.filter((kind) => kindsOpenTo(role).includes(kind));
    const since = onlyRecent ? recentSince(this.clock.now()) : null;
    return this.emails.list({ ...others, kinds, since }, page);
  }
}
