import type { Provider } from '@nestjs/common';
import { AccountStore } from '../application/accounts/account.store';
import { ChangeAccountHandler } from '../application/accounts/change-account';
import { FundsReview } from '../application/accounts/funds-review';
import { GetAccountHandler } from '../application/accounts/get-account';
import { Ledger } from '../application/accounts/ledger';
import { LedgerStore } from '../application/accounts/ledger.store';
import { ListPostingsHandler } from '../application/accounts/list-postings';
import { PutAdvertisersHandler } from '../application/accounts/put-advertisers';
import { RemoveAdvertiserHandler } from '../application/accounts/remove-advertiser';
import { PgAccountStore } from '../store/accounts/pg-account.store';
import { PgLedgerStore } from '../store/accounts/pg-ledger.store';

export const accountsProviders: Provider[] = [
  { provide: AccountStore, useClass: PgAccountStore },
  { provide: LedgerStore, useClass: PgLedgerStore },
  FundsReview,
  Ledger,
  ChangeAccountHandler,
  GetAccountHandler,
  ListPostingsHandler,
  PutAdvertisersHandler,
  RemoveAdvertiserHandler,
];
