import { Clock, Outbox, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { AccountStore } from '../../ledger/application/account.store';
import { Ledger } from '../../ledger/application/ledger';
import { grantExpiry } from '../domain/event-builders';

export class ExpirePromoCredits extends Command<void> {}

@CommandHandler(ExpirePromoCredits)
export class ExpirePromoCreditsHandler implements ICommandHandler<ExpirePromoCredits> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly ledger: Ledger,
    private readonly clock: Clock,
    private readonly outbox: Outbox,
  ) {}

  async execute(): Promise<void> {
    for (const advertiserId of await this.accounts.withExpiredGrants(this.clock.now()))
      await this.expire({ advertiserId });
  }

  @Transactional({ idempotent: true })
  private async expire({ advertiserId }: { advertiserId: Id }): Promise<void> {
    const { account, context } = await this.ledger.lock(advertiserId);
    const expired = account.expireGrants(context);
    await this.outbox.record(expired.map((grant) => grantExpiry(account, grant)));
    await this.ledger.append(account);
  }
}
