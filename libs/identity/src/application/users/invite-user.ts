import { CatalogPort } from '@adtill/catalog';
import { Clock, IdGenerator, Outbox, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { aboutUser, userValues } from '../../domain/event-builders';
import { createUser, type User, type UserDraft } from '../../domain/user';
import { UserInvited } from '../../identity.events';
import { assertAdvertiserExists } from '../assert-advertiser-exists';
import { Links, type IssuedLink } from '../links/links';
import { USER_CHANGE, UserStore } from './user.store';

interface Invitation {
  readonly user: User;
  readonly link: IssuedLink;
}

export class InviteUser extends Command<Invitation> {
  constructor(readonly input: UserDraft & { readonly id: Id | null }) {
    super();
  }
}

@CommandHandler(InviteUser)
export class InviteUserHandler implements ICommandHandler<InviteUser> {
  constructor(
    private readonly users: UserStore,
    private readonly links: Links,
    private readonly catalog: CatalogPort,
    private readonly ids: IdGenerator,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  async execute({ input }: InviteUser): Promise<Invitation> {
    const user = createUser(input.id ?? this.ids.next(), input, this.clock.now());
    await assertAdvertiserExists(this.catalog, user.advertiserId);
    return this.invite(user);
  }

  @Transactional(USER_CHANGE)
  private async invite(user: User): Promise<Invitation> {
    await this.users.lockAll();
    await this.users.add(user);
    await this.outbox.record(UserInvited.create({ ...aboutUser(user), after: userValues(user) }));
    return { user, link: await this.links.issue(user) };
  }
}
