import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { UserTransactions } from '../users/user-transactions';
import { UserStore } from '../users/user.store';
import { Links, type IssuedLink } from './links';

/** Null once there is an admin. */
export class CreateFirstAdminLink extends Command<IssuedLink | null> {}

@CommandHandler(CreateFirstAdminLink)
export class CreateFirstAdminLinkHandler implements ICommandHandler<CreateFirstAdminLink> {
  constructor(
    private readonly users: UserStore,
    private readonly links: Links,
    private readonly transactions: UserTransactions,
  ) {}

  execute(): Promise<IssuedLink | null> {
    return this.transactions.run(async () =>
      (await this.users.admins()).length > 0 ? null : this.links.issue(null),
    );
  }
}
