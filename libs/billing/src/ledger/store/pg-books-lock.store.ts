import { required, type Day, type Id } from '@adtill/kernel';
import { Database, sql, Sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { BooksLockStore } from '../application/books-lock.store';
import { lockOnWorkers } from './account-lock.table';
import { accounts } from './account.table';
import { books, lockedPostings, type BooksRow } from './books.table';

@Injectable()
export class PgBooksLockStore implements BooksLockStore {
  constructor(private readonly db: Database) {}

  read(): Promise<Day | null> {
    return this.select(sql``);
  }

  readForChange(): Promise<Day | null> {
    return this.select(sql`FOR UPDATE`);
  }

  async save(lockedThrough: Day | null): Promise<void> {
    await this.lockAccounts();
    await this.db.query(sql`UPDATE ${books} SET locked_through = ${lockedThrough}`);
    await this.db.query(sql`UPDATE ${accounts} SET locked_through = ${lockedThrough}`);
    await this.db.query(sql`
      INSERT INTO ${lockedPostings} SELECT advertiser_id, last_posting FROM ${accounts}
      ON CONFLICT (advertiser_id) DO UPDATE SET last_posting = excluded.last_posting`);
  }

  async saveStart(startsOn: Day | null): Promise<void> {
    await this.lockAccounts();
    await this.db.query(sql`UPDATE ${books} SET starts_on = ${startsOn}`);
    await this.db.query(sql`UPDATE ${accounts} SET books_start_on = ${startsOn}`);
  }

  private async lockAccounts(): Promise<void> {
    // While this waits for one account it holds others, so it gives up soon and can be sent again.
    await this.db.query(sql`SET LOCAL lock_timeout = '1s'`);
    const locked = await this.db.query<{ id: Id }>(
      sql`SELECT advertiser_id AS id FROM ${accounts} ORDER BY advertiser_id FOR NO KEY UPDATE`,
    );
    await lockOnWorkers(
      this.db,
      locked.map(({ id }) => id),
    );
  }

  private async select(locking: Sql): Promise<Day | null> {
    const [row] = await this.db.query<BooksRow>(sql`SELECT * FROM ${books} ${locking}`);
    return required(row, 'the books’ one row').locked_through;
  }
}
