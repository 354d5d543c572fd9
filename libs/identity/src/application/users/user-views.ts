import { Clock, required } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { isInvited, type User } from '../../domain/user';
import { LinkStore } from '../links/link.store';

export interface UserView extends User {
  /** Null unless the user is invited and has a link that still works. */
  readonly invitationExpiresAt: Date | null;
}

@Injectable()
export class UserViews {
  constructor(
    private readonly links: LinkStore,
    private readonly clock: Clock,
  ) {}

  async ofAll(users: readonly User[]): Promise<UserView[]> {
    const invited = users.filter(isInvited).map(({ id }) => id);
    const expiries = await this.links.lastExpiries(invited, this.clock.now());
    return users.map((user) => ({ ...user, invitationExpiresAt: expiries.get(user.id) ?? null }));
  }

  async of(user: User): Promise<UserView> {
    const [view] = await this.ofAll([user]);
    return required(view, 'the user’s view');
  }
}
