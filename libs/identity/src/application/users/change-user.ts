import { CatalogPort } from '@adtill/catalog';
import { assertVersion, Outbox, type ExpectedVersions, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { userChange } from '../../domain/event-builders';
import {
  assertNotLastAdmin,
  changeUser,
  haveSameAccess,
  parseUserChanges,
  type UserChanges,
} from '../../domain/user';
import { assertAdvertiserExists } from '../assert-advertiser-exists';
import { LinkStore } from '../links/link.store';
import { Sessions } from '../sessions/sessions';
import { UserViews, type UserView } from './user-views';
import { USER_CHANGE, UserStore } from './user.store';

export class ChangeUser extends Command<UserView> {
  constructor(
    readonly input: {
      readonly id: Id;
      readonly changes: UserChanges;
      readonly expected: ExpectedVersions;
    },
  ) {
    super();
  }
}

@CommandHandler(ChangeUser)
export class ChangeUserHandler implements ICommandHandler<ChangeUser> {
  constructor(
    private readonly users: UserStore,
    private readonly views: UserViews,
    private readonly links: LinkStore,
    private readonly sessions: Sessions,
    private readonly catalog: CatalogPort,
    private readonly outbox: Outbox,
  ) {}

  async execute({ input }: ChangeUser): Promise<UserView> {
    const changes = parseUserChanges(input.changes);
    await assertAdvertiserExists(this.catalog, changes.advertiserId ?? null);
    return this.change(input.id, changes, input.expected);
  }

  @Transactional(USER_CHANGE)
  private async change(
    id: Id,
    changes: UserChanges,
    expected: ExpectedVersions,
  ): Promise<UserView> {
    await this.users.lockAll();
    const before = await this.users.get(id);
    assertVersion('user', before.version, expected);
    const user = changeUser(before, changes);
    if (user.role !== before.role) assertNotLastAdmin(before, await this.users.admins());
    // An unused link may have been sent to the old address, which may be somebody else's.
    if (user.email !== before.email) await this.links.removeAllOf(user.id);
    if (!haveSameAccess(before, user)) await this.sessions.endSignInLinksOf(user);
    await this.users.save(user);
    await this.outbox.record(userChange(before, user));
    return this.views.of(user);
  }
}
