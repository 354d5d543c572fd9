import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { USER_CHANGE, UserStore } from '../users/user.store';
import { Links, type IssuedLink } from './links';

/** Null once there is an admin. */
export class CreateFirstAdminLink extends Command<IssuedLink | null> {}

@CommandHandler(CreateFirstAdminLink)
export class CreateFirstAdminLinkHandler implements ICommandHandler<CreateFirstAdminLink> {
  constructor(
    private readonly users: UserStore,
    private readonly links: Links,
  ) {}

  @Transactional(USER_CHANGE)
  async execute(): Promise<IssuedLink | null> {
    await this.users.lockAll();
    return (await this.users.admins()).length > 0 ? null : this.links.issue(null);
  }
}
