import { joined, pageOf, type Id, type Page, type PageRequest } from '@adtill/kernel';
import {
  Database,
  insertAll,
  seekOperators,
  sql,
  together,
  updateAll,
  type Sql,
} from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { LedgerStore } from '../application/ledger.store';
import type { Account } from '../domain/account';
import type { Posting } from '../domain/posting';
import { accounts, toAccountRow } from './account.table';
import {
  postings,
  readablePostings,
  toPosting,
  toPostingRow,
  type PostingRow,
} from './posting.table';

@Injectable()
export class PgLedgerStore implements LedgerStore {
  constructor(private readonly db: Database) {}

  async append(account: Account): Promise<void> {
    await this.db.query(together(ledgerWrites([account])));
  }

  async list(advertiserId: Id, page: PageRequest<string>): Promise<Page<Posting>> {
    const [beyond, direction] = seekOperators(page.order);
    const rows = await this.db.query<PostingRow>(sql`
      SELECT * FROM ${readablePostings} p
      WHERE advertiser_id = ${advertiserId} ${page.after === null ? sql`` : sql`AND number ${beyond} ${page.after}`}
      ORDER BY number ${direction} LIMIT ${page.limit + 1}`);
    return pageOf(rows.map(toPosting), page.limit, ({ number }) => String(number));
  }
}

/** The only statements that add postings. They also store the balances that result. */
export function ledgerWrites(moved: readonly Account[]): Sql[] {
  const added = joined(moved.map(({ newPostings }) => newPostings.splice(0)));
  return [
    insertAll(postings, added.map(toPostingRow)),
    updateAll(
      accounts,
      'advertiser_id',
      [
        'balance',
        'uninvoiced',
        'earlier_tax',
        'credit',
        'closed_through',
        'last_posting',
        'funds_peak',
        'funds_level',
      ],
      moved.map(toAccountRow),
    ),
  ];
}
