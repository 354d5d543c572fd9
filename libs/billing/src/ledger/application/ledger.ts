import { Clock, Outbox } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import type { Account } from '../domain/account';
import { FundsReview } from './funds-review';
import { LedgerStore } from './ledger.store';

/** Everything but charging posts through this, so that no fall in funds goes untold. */
@Injectable()
export class Ledger {
  constructor(
    private readonly store: LedgerStore,
    private readonly funds: FundsReview,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async append(account: Account): Promise<void> {
    const alerts = await this.funds.beforeSaving(account, this.clock.now());
    await this.store.append(account);
    await this.outbox.record(alerts);
  }
}
