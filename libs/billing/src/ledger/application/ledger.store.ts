import type { Id, Page, PageRequest } from '@adtill/kernel';
import type { Account } from '../domain/account';
import type { Posting } from '../domain/posting';

export abstract class LedgerStore {
  /** Takes the account's new postings into the ledger, and saves the account that they moved. */
  abstract append(account: Account): Promise<void>;
  /** A position is a posting's number. */
  abstract list(advertiserId: Id, page: PageRequest<string>): Promise<Page<Posting>>;
}
