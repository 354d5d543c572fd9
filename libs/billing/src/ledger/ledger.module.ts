import { Module } from '@nestjs/common';
import { CampaignsModule } from '../campaigns/campaigns.module';
import { OutboxModule } from '../outbox.module';
import { AccountStore } from './application/account.store';
import { BooksLockStore } from './application/books-lock.store';
import { FundsReview } from './application/funds-review';
import { GetBooksLockHandler } from './application/get-books-lock';
import { Ledger } from './application/ledger';
import { LedgerStore } from './application/ledger.store';
import { ListPostingsHandler } from './application/list-postings';
import { LockBooksHandler } from './application/lock-books';
import { PreviewTokens } from './application/preview-tokens';
import { BooksLockController } from './presentation/books-lock.controller';
import { HashedPreviewTokens } from './store/hashed-preview-tokens';
import { PgAccountStore } from './store/pg-account.store';
import { PgBooksLockStore } from './store/pg-books-lock.store';
import { PgLedgerStore } from './store/pg-ledger.store';

/** Accounts, their postings, and the lock that every write to the books takes. */
@Module({
  imports: [CampaignsModule, OutboxModule],
  controllers: [BooksLockController],
  providers: [
    { provide: AccountStore, useClass: PgAccountStore },
    { provide: BooksLockStore, useClass: PgBooksLockStore },
    { provide: LedgerStore, useClass: PgLedgerStore },
    { provide: PreviewTokens, useClass: HashedPreviewTokens },
    FundsReview,
    GetBooksLockHandler,
    Ledger,
    ListPostingsHandler,
    LockBooksHandler,
  ],
  exports: [AccountStore, BooksLockStore, FundsReview, Ledger, PreviewTokens],
})
export class LedgerModule {}
