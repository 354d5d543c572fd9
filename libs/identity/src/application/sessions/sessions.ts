import { Clock, Outbox } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { aboutUser, byThemselves } from '../../domain/event-builders';
import type { User } from '../../domain/user';
import { PasswordSet, UserSignedIn } from '../../identity.events';
import { LinkStore } from '../links/link.store';
import { Secrets } from '../secrets';
import { UserStore } from '../users/user.store';
import { SessionStore } from './session.store';

export const SESSION_LIFETIME_MS = 7 * 86_400_000;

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
    private readonly secrets: Secrets,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  async start(user: User): Promise<SignedIn> {
    const token = this.secrets.generateToken();
    const expiresAt = new Date(this.clock.now().getTime() + SESSION_LIFETIME_MS);
    await this.sessions.add({ tokenHash: token.hash, userId: user.id, expiresAt });
    await this.outbox.record(byThemselves(user, UserSignedIn.create(aboutUser(user))));
    return { user, token: token.text, browserMark: this.browserMarkOf(user) };
  }

  /** Also ends the user's other sessions and unused links. */
  async startWithNewPassword(before: User, passwordHash: string): Promise<SignedIn> {
    const user = { ...before, passwordHash };
    await this.users.save(user);
    await this.links.removeAllOf(user.id);
    await this.sessions.removeAllOf(user.id);
    await this.outbox.record(byThemselves(user, PasswordSet.create(aboutUser(user))));
    return this.start(user);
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
