import type { Id, Page, PageRequest } from '@adtill/kernel';
import type { Account } from '../domain/account';
import type { Posting } from '../domain/posting';

export abstract class LedgerStore {
  /** Stores the account's new postings, and the account with its new balance. */
  abstract append(account: Account): Promise<void>;
  /** The page's cursor is a posting's number. */
  abstract list(advertiserId: Id, page: PageRequest<string>): Promise<Page<Posting>>;
}
