import { assertVersion, Clock, Outbox, type ExpectedVersions, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { aboutUser, userValues } from '../../domain/event-builders';
import { assertNotLastAdmin } from '../../domain/user';
import { UserRemoved } from '../../identity.events';
import { LinkStore } from '../links/link.store';
import { SessionStore } from '../sessions/session.store';
import { USER_CHANGE, UserStore } from './user.store';

export class RemoveUser extends Command<void> {
  constructor(readonly input: { readonly id: Id; readonly expected: ExpectedVersions }) {
    super();
  }
}

@CommandHandler(RemoveUser)
export class RemoveUserHandler implements ICommandHandler<RemoveUser> {
  constructor(
    private readonly users: UserStore,
    private readonly links: LinkStore,
    private readonly sessions: SessionStore,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  @Transactional(USER_CHANGE)
  async execute({ input: { id, expected } }: RemoveUser): Promise<void> {
    await this.users.lockAll();
    const user = await this.users.get(id);
    assertVersion('user', user.version, expected);
    assertNotLastAdmin(user, await this.users.admins());
    await this.users.remove(id, this.clock.now());
    await this.links.removeAllOf(id);
    await this.sessions.removeAllOf(id);
    await this.outbox.record(UserRemoved.create({ ...aboutUser(user), before: userValues(user) }));
  }
}
