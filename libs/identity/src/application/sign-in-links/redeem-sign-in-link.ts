import { Clock, ConflictError, NotFoundError, parseField, type Caller } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { parseToken } from '../../domain/link';
import { userIdOf, type User } from '../../domain/user';
import { Secrets } from '../secrets';
import { Sessions, type SignedIn } from '../sessions/sessions';
import { USER_CHANGE, UserStore } from '../users/user.store';
import { SignInLinkStore } from './sign-in-link.store';

export class RedeemSignInLink extends Command<SignedIn> {
  constructor(
    readonly input: {
      readonly token: string;
      /** Who is signed in, and must not be replaced by another user. */
      readonly onlyFor: Caller | null;
    },
  ) {
    super();
  }
}

@CommandHandler(RedeemSignInLink)
export class RedeemSignInLinkHandler implements ICommandHandler<RedeemSignInLink> {
  constructor(
    private readonly links: SignInLinkStore,
    private readonly users: UserStore,
    private readonly sessions: Sessions,
    private readonly secrets: Secrets,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: RedeemSignInLink): Promise<SignedIn> {
    const tokenHash = this.secrets.hash(parseField('token', input.token, parseToken));
    // Checked before the lock too, so that a stranger cannot make sign-ins wait for it.
    const user = await this.userOf(tokenHash);
    if (input.onlyFor && userIdOf(input.onlyFor) !== user.id)
      throw new ConflictError(
        'other_user_signed_in',
        `This link is for ${user.email}, but ${input.onlyFor.name} is signed in here`,
      );
    return this.redeem(tokenHash);
  }

  @Transactional(USER_CHANGE)
  private async redeem(tokenHash: string): Promise<SignedIn> {
    await this.users.lockAll();
    const user = await this.userOf(tokenHash);
    await this.links.remove(tokenHash);
    return this.sessions.start(user, { bySignInLink: true });
  }

  private async userOf(tokenHash: string): Promise<User> {
    const link = await this.links.find(tokenHash, this.clock.now());
    const user = link && (await this.users.find(link.userId));
    if (!user) throw new NotFoundError('link; it may have been used or expired');
    return user;
  }
}
