import { NotFoundError, Outbox, parseField, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { aboutUser } from '../../domain/event-builders';
import { parseLoginEmail } from '../../domain/user';
import { PasswordLinkIssued } from '../../identity.events';
import { USER_CHANGE, UserStore } from '../users/user.store';
import { Links, type IssuedLink } from './links';

export class CreatePasswordLink extends Command<IssuedLink> {
  constructor(readonly input: { readonly id: Id } | { readonly email: string }) {
    super();
  }
}

@CommandHandler(CreatePasswordLink)
export class CreatePasswordLinkHandler implements ICommandHandler<CreatePasswordLink> {
  constructor(
    private readonly users: UserStore,
    private readonly links: Links,
    private readonly outbox: Outbox,
  ) {}

  @Transactional(USER_CHANGE)
  async execute({ input }: CreatePasswordLink): Promise<IssuedLink> {
    await this.users.lockAll();
    const user = await ('id' in input
      ? this.users.find(input.id)
      : this.users.findByEmail(parseField('email', input.email, parseLoginEmail)));
    if (!user) throw new NotFoundError('user');
    await this.outbox.record(PasswordLinkIssued.create(aboutUser(user)));
    return this.links.issue(user);
  }
}
