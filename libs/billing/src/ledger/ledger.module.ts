import { Module } from '@nestjs/common';
import { CampaignsModule } from '../campaigns/campaigns.module';
import { OutboxModule } from '../outbox.module';
import { AccountStore } from './application/account.store';
import { FundsReview } from './application/funds-review';
import { Ledger } from './application/ledger';
import { LedgerStore } from './application/ledger.store';
import { ListPostingsHandler } from './application/list-postings';
import { PgAccountStore } from './store/pg-account.store';
import { PgLedgerStore } from './store/pg-ledger.store';

/** Accounts, their postings, and the lock that every write to the books takes. */
@Module({
  imports: [CampaignsModule, OutboxModule],
  providers: [
    { provide: AccountStore, useClass: PgAccountStore },
    { provide: LedgerStore, useClass: PgLedgerStore },
    FundsReview,
    Ledger,
    ListPostingsHandler,
  ],
  exports: [AccountStore, FundsReview, Ledger],
})
export class LedgerModule {}
