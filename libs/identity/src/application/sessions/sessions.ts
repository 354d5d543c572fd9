import { Clock, DAY_MS, HOUR_MS, Outbox } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { aboutUser, byThemselves } from '../../domain/event-builders';
import type { User } from '../../domain/user';
import { PasswordSet, UserSignedIn } from '../../identity.events';
import { LinkStore } from '../links/link.store';
import { Secrets } from '../secrets';
import { SignInLinkStore } from '../sign-in-links/sign-in-link.store';
import { UserStore } from '../users/user.store';
import { SessionStore } from './session.store';

export const SESSION_LIFETIME_MS = 7 * DAY_MS;
/** Shorter, because Adtill does not learn when the marketplace ends somebody's access. */
const LINK_SESSION_LIFETIME_MS = 12 * HOUR_MS;

export interface SignedIn {
  readonly user: User;
  readonly token: string;
  readonly browserMark: string;
}

@Injectable()
export class Sessions {
  constructor(
    private readonly sessions: SessionStore,
    private readonly users: UserStore,
    private readonly links: LinkStore,
    private readonly signInLinks: SignInLinkStore,
    private readonly secrets: Secrets,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  async start(user: User, { bySignInLink = false } = {}): Promise<SignedIn> {
    const token = this.secrets.generateToken();
    const lifetimeMs = bySignInLink ? LINK_SESSION_LIFETIME_MS : SESSION_LIFETIME_MS;
    const expiresAt = new Date(this.clock.now().getTime() + lifetimeMs);
    await this.sessions.add({ tokenHash: token.hash, userId: user.id, bySignInLink, expiresAt });
    await this.outbox.record(byThemselves(user, UserSignedIn.create(aboutUser(user))));
    return { user, token: token.text, browserMark: this.browserMarkOf(user) };
  }

  /** Also ends the user's other sessions and unused links. */
  async startWithNewPassword(before: User, passwordHash: string): Promise<SignedIn> {
    const user = { ...before, passwordHash };
    await this.users.save(user);
    await this.links.removeAllOf(user.id);
    await this.signInLinks.removeAllOf(user.id);
    await this.sessions.removeAllOf(user.id);
    await this.outbox.record(byThemselves(user, PasswordSet.create(aboutUser(user))));
    return this.start(user);
  }

  /** A sign-in link vouches for one email, role and advertiser, and must not follow a change of them. */
  async endSignInLinksOf({ id }: User): Promise<void> {
    await this.signInLinks.removeAllOf(id);
    await this.sessions.removeThoseBySignInLink(id);
  }

  /**
   * A cookie value which proves that a browser has signed in with the present password. It grants
   * no access. The salt in the password's hash keeps it from being guessed or from revealing the
   * password.
   */
  browserMarkOf({ id, passwordHash }: User): string {
    return this.secrets.hash(`browser:${id}:${passwordHash ?? ''}`);
  }
}
