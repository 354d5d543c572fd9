import type { Id, Page, PageRequest, Role } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { kindsOpenTo, type Email } from '../../domain/email';
import { EmailStore, type EmailFilter } from './email.store';

export class ListEmails extends Query<Page<Email>> {
  constructor(
    readonly input: {
      readonly role: Role;
      readonly filter: EmailFilter;
      readonly page: PageRequest<Id>;
    },
  ) {
    super();
  }
}

@QueryHandler(ListEmails)
export class ListEmailsHandler implements IQueryHandler<ListEmails> {
  constructor(private readonly emails: EmailStore) {}

  execute({ input: { role, filter, page } }: ListEmails): Promise<Page<Email>> {
    const kinds = filter.kinds.filter((kind) => kindsOpenTo(role).includes(kind));
    return this.emails.list({ ...filter, kinds }, page);
  }
}
