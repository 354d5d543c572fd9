import { CatalogPort } from '@adtill/catalog';
import { Clock, IdGenerator, NotFoundError, Outbox } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { aboutUser, userChange } from '../../domain/event-builders';
import {
  assertSameAccess,
  createSignInLink,
  userForSignInLink,
  type SignInLinkDraft,
} from '../../domain/sign-in-link';
import type { User } from '../../domain/user';
import { SignInLinkIssued } from '../../identity.events';
import type { IssuedLink } from '../links/links';
import { Secrets } from '../secrets';
import { USER_CHANGE, UserStore } from '../users/user.store';
import { SignInLinkStore } from './sign-in-link.store';

interface IssuedSignInLink extends IssuedLink {
  readonly user: User;
}

/** Lets a marketplace send a seller whom it has signed in itself into the console. */
export class CreateSignInLink extends Command<IssuedSignInLink> {
  constructor(readonly input: SignInLinkDraft) {
    super();
  }
}

@CommandHandler(CreateSignInLink)
export class CreateSignInLinkHandler implements ICommandHandler<CreateSignInLink> {
  constructor(
    private readonly users: UserStore,
    private readonly links: SignInLinkStore,
    private readonly catalog: CatalogPort,
    private readonly secrets: Secrets,
    private readonly ids: IdGenerator,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  async execute({ input }: CreateSignInLink): Promise<IssuedSignInLink> {
    const wanted = userForSignInLink(this.ids.next(), input, this.clock.now());
    const [advertiser] = await this.catalog.findAdvertisers([input.advertiserId]);
    if (!advertiser) throw new NotFoundError('advertiser');
    return this.issue(wanted);
  }

  @Transactional(USER_CHANGE)
  private async issue(wanted: User): Promise<IssuedSignInLink> {
    await this.users.lockAll();
    const user = (await this.users.findByEmail(wanted.email)) ?? (await this.create(wanted));
    assertSameAccess(user, wanted);
    const token = this.secrets.generateToken();
    const link = createSignInLink(user, token.hash, this.clock.now());
    await this.links.add(link);
    await this.outbox.record(SignInLinkIssued.create(aboutUser(user)));
    return { user, token: token.text, expiresAt: link.expiresAt };
  }

  private async create(user: User): Promise<User> {
    await this.users.save(user);
    await this.outbox.record(userChange(null, user));
    return user;
  }
}
