import { Clock, NotFoundError } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { createLink, purposeOfLinkFor, type LinkPurpose } from '../../domain/link';
import type { User } from '../../domain/user';
import { Secrets } from '../secrets';
import { UserStore } from '../users/user.store';
import { LinkStore } from './link.store';

export interface IssuedLink {
  readonly token: string;
  readonly expiresAt: Date;
}

export interface OpenedLink {
  readonly purpose: LinkPurpose;
  /** Null while the first admin is yet to be made. */
  readonly user: User | null;
  readonly expiresAt: Date;
}

@Injectable()
export class Links {
  constructor(
    private readonly links: LinkStore,
    private readonly users: UserStore,
    private readonly secrets: Secrets,
    private readonly clock: Clock,
  ) {}

  /** Replaces the user's earlier link. First-admin links add up, because each instance prints its own. */
  async issue(user: User | null): Promise<IssuedLink> {
    if (user) await this.links.removeAllOf(user.id);
    return this.add(user);
  }

  async add(user: User | null): Promise<IssuedLink> {
    const token = this.secrets.generateToken();
    const link = createLink(user, token.hash, this.clock.now());
    await this.links.add(link);
    return { token: token.text, expiresAt: link.expiresAt };
  }

  async open(token: string): Promise<OpenedLink> {
    const link = await this.links.find(this.secrets.hash(token), this.clock.now());
    // A first-admin link is void once there is an admin. That is for good, as the last cannot be
    // removed.
    if (!link || (link.userId === null && (await this.users.admins()).length > 0)) {
      throw new NotFoundError('link; it may have been used, been replaced or expired');
    }
    const user = link.userId === null ? null : await this.users.get(link.userId);
    return { purpose: purposeOfLinkFor(user), user, expiresAt: link.expiresAt };
  }
}
