import type { Id, Page, PageRequest } from '@adtill/kernel';
import type { Account } from '../../domain/accounts/account';
import type { Posting } from '../../domain/accounts/posting';

export abstract class LedgerStore {
  /** Appends postings, and saves the account that they moved. */
  abstract append(account: Account, postings: readonly Posting[]): Promise<void>;
  /** A position is a posting's number. */
  abstract list(advertiserId: Id, page: PageRequest<string>): Promise<Page<Posting>>;
}
