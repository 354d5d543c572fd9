import { NotFoundError, Retryer, Transactor } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { AdvertiserFacts } from '../../billing.port';
import { Account } from '../../domain/accounts/account';
import { newBuyer } from '../../domain/accounts/buyer';
import { AccountStore } from './account.store';

export class PutAdvertisers extends Command<void> {
  constructor(
    readonly input: { readonly advertisers: readonly AdvertiserFacts[]; readonly dryRun: boolean },
  ) {
    super();
  }
}

@CommandHandler(PutAdvertisers)
export class PutAdvertisersHandler implements ICommandHandler<PutAdvertisers> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
  ) {}

  execute({ input }: PutAdvertisers): Promise<void> {
    const { advertisers, dryRun } = input;
    return this.retryer.run(() => this.transactor.nested(() => this.put(advertisers), { dryRun }), {
      idempotent: true,
    });
  }

  private async put(advertisers: readonly AdvertiserFacts[]): Promise<void> {
    const known = await this.accounts.lockAll(advertisers.map(({ id }) => id));
    if (known.some(({ state }) => state.deleted)) throw new NotFoundError('advertiser');
    const knownIds = new Set(known.map(({ id }) => id));
    for (const { id, name, country, currency, timeZone } of advertisers) {
      if (knownIds.has(id))
        await this.accounts.saveBuyer({ ...(await this.accounts.getBuyer(id)), name, country });
      else
        await this.accounts.open(Account.open(id, currency, timeZone), newBuyer(id, name, country));
    }
  }
}
