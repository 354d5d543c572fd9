import { NotFoundError, Outbox, parseField, type Id } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { userChange } from '../../domain/changes';
import { parseEmail } from '../../domain/user';
import { UserTransactions } from '../users/user-transactions';
import { UserStore } from '../users/user.store';
import { Links, type IssuedLink } from './links';

export class CreatePasswordLink extends Command<IssuedLink> {
  constructor(readonly input: { readonly id: Id } | { readonly email: string }) {
    super();
  }
}

@CommandHandler(CreatePasswordLink)
export class CreatePasswordLinkHandler implements ICommandHandler<CreatePasswordLink> {
  constructor(
    private readonly users: UserStore,
    private readonly links: Links,
    private readonly transactions: UserTransactions,
    private readonly outbox: Outbox,
  ) {}

  execute({ input }: CreatePasswordLink): Promise<IssuedLink> {
    return this.transactions.run(async () => {
      const user = await ('id' in input
        ? this.users.find(input.id)
        : this.users.findByEmail(parseField('email', input.email, parseEmail)));
      if (!user) throw new NotFoundError('user');
      await this.outbox.record(userChange('link_issued', user));
      return this.links.issue(user);
    });
  }
}
