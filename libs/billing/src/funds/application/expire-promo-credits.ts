import { Clock, Outbox, Retryer, Transactor, type Actor, type Id } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { AccountStore } from '../../ledger/application/account.store';
import { Ledger } from '../../ledger/application/ledger';
import { grantExpiry } from '../domain/changes';

export class ExpirePromoCredits extends Command<void> {
  constructor(readonly input: { readonly actor: Actor }) {
    super();
  }
}

@CommandHandler(ExpirePromoCredits)
export class ExpirePromoCreditsHandler implements ICommandHandler<ExpirePromoCredits> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly ledger: Ledger,
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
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
    const expired = account.expireGrants({ actor, now: this.clock.now() });
    await this.outbox.record(expired.map((grant) => grantExpiry(account, grant)));
    await this.ledger.append(account);
  }
}
