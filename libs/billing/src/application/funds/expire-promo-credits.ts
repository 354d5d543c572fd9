import { Clock, Retryer, Transactor, type Actor, type Id } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { AccountStore } from '../accounts/account.store';
import { LedgerStore } from '../accounts/ledger.store';

export class ExpirePromoCredits extends Command<void> {
  constructor(readonly input: { readonly actor: Actor }) {
    super();
  }
}

@CommandHandler(ExpirePromoCredits)
export class ExpirePromoCreditsHandler implements ICommandHandler<ExpirePromoCredits> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly ledger: LedgerStore,
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: ExpirePromoCredits): Promise<void> {
    for (const id of await this.accounts.withExpiredGrants(this.clock.now())) {
      await this.retryer.run(
        () => this.transactor.run(() => this.expire(id, input.actor), { turn: id }),
        { idempotent: true },
      );
    }
  }

  private async expire(advertiserId: Id, actor: Actor): Promise<void> {
    const account = await this.accounts.lock(advertiserId);
    account.expireGrants({ actor, now: this.clock.now() });
    await this.ledger.append(account);
  }
}
