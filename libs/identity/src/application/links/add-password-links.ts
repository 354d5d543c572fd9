import type { Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { purposeOfLinkFor, type LinkPurpose } from '../../domain/link';
import type { User } from '../../domain/user';
import { USER_CHANGE, UserStore } from '../users/user.store';
import { Links, type IssuedLink } from './links';

type AddedLink = IssuedLink & { readonly user: User };

/** Links for emails. Earlier ones stay valid, because an admin may have passed one on already. */
export class AddPasswordLinks extends Command<AddedLink[]> {
  constructor(readonly input: { readonly userIds: readonly Id[]; readonly purpose: LinkPurpose }) {
    super();
  }
}

@CommandHandler(AddPasswordLinks)
export class AddPasswordLinksHandler implements ICommandHandler<AddPasswordLinks> {
  constructor(
    private readonly users: UserStore,
    private readonly links: Links,
  ) {}

  @Transactional(USER_CHANGE)
  async execute({ input }: AddPasswordLinks): Promise<AddedLink[]> {
    await this.users.lockAll();
    const added: AddedLink[] = [];
    for (const id of input.userIds) {
      const user = await this.users.find(id);
      if (user && purposeOfLinkFor(user) === input.purpose)
        added.push({ ...(await this.links.add(user)), user });
    }
    return added;
  }
}
