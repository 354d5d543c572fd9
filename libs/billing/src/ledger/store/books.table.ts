import type { Day, Id } from '@adtill/kernel';
import { Table } from '@adtill/platform';
import { accounts } from './account.table';

export interface BooksRow {
  id: boolean;
  locked_through: Day | null;
  /** The seller's `books_start_on`, as a new account copies it. */
  starts_on: Day | null;
}

/** Has exactly one row. */
export const books = new Table<BooksRow>('billing', 'books', {
  columns: {
    id: { type: 'boolean', primary: true },
    locked_through: { type: 'date', nullable: true },
    starts_on: { type: 'date', nullable: true },
  },
  checks: [{ name: 'books_is_one', expression: 'id' }],
});

/** Each account's last posting when the lock was set, so that `adtill verify` can check later ones. */
export const lockedPostings = new Table<{ advertiser_id: Id; last_posting: string }>(
  'billing',
  'locked_postings',
  {
    columns: {
      advertiser_id: { type: 'uuid', primary: true, foreignKey: { target: accounts.entityName } },
      last_posting: { type: 'bigint' },
    },
  },
);
