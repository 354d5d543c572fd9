import { Clock, Outbox, type Id } from '@adtill/kernel';
import { currentAuthor } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import type { Account } from '../domain/account';
import type { PostingContext } from '../domain/posting';
import { AccountStore } from './account.store';
import { FundsReview } from './funds-review';
import { LedgerStore } from './ledger.store';

/** Every posting but a charge goes through this, so that each fall in funds raises its alert. */
@Injectable()
export class Ledger {
  constructor(
    private readonly accounts: AccountStore,
    private readonly store: LedgerStore,
    private readonly funds: FundsReview,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Locks the account until the transaction ends, and says who posts to it, and when. */
  async lock(advertiserId: Id): Promise<{ account: Account; context: PostingContext }> {
    const account = await this.accounts.lock(advertiserId);
    return { account, context: { actor: currentAuthor().actor, now: this.clock.now() } };
  }

  async append(account: Account): Promise<void> {
    const alerts = await this.funds.beforeSaving(account, this.clock.now());
    await this.store.append(account);
    await this.outbox.record(alerts);
  }
}
