import { optional, pageOf, required, type Id, type Page, type PageRequest } from '@adtill/kernel';
import { columnsOf, Database, insertAll, seek, sql, type Sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { Any, In } from 'typeorm';
import type { BillingDetails } from '../../opening.port';
import { AccountStore, type AccountFilter } from '../application/account.store';
import type { Account } from '../domain/account';
import type { Buyer } from '../domain/buyer';
import { isExpired } from '../domain/grants';
import { lockOnWorkers } from './account-lock.table';
import {
  accounts,
  buyers,
  toAccount,
  toAccountRow,
  toBuyer,
  toBuyerRow,
  type AccountRow,
} from './account.table';
import { books, type BooksRow } from './books.table';

@Injectable()
export class PgAccountStore extends AccountStore {
  private readonly accounts = this.db.repository(accounts);
  private readonly buyers = this.db.repository(buyers);

  constructor(private readonly db: Database) {
    super();
  }

  findAll(advertiserIds: readonly Id[]): Promise<Account[]> {
    return this.select(advertiserIds, sql``);
  }

  async listAll(): Promise<Account[]> {
    const rows = await this.accounts.find({
      where: { deleted: false },
      order: { advertiser_id: 'ASC' },
    });
    return rows.map(toAccount);
  }

  async listIn(country: string): Promise<Account[]> {
    const rows = await this.db.query<AccountRow>(sql`
      SELECT a.* FROM ${accounts} a JOIN ${buyers} USING (advertiser_id)
      WHERE country = ${country} AND NOT deleted ORDER BY advertiser_id`);
    return rows.map(toAccount);
  }

  async listIds({ ids, currency }: AccountFilter, page: PageRequest<Id>): Promise<Page<Id>> {
    const rows = await this.accounts.find({
      ...seek<AccountRow>('advertiser_id', page, {
        advertiser_id: optional(ids, In),
        currency,
        deleted: false,
      }),
      select: { advertiser_id: true },
    });
    return pageOf(
      rows.map((row) => row.advertiser_id),
      page.limit,
      (id) => id,
    );
  }

  async withExpiredGrants(now: Date): Promise<Id[]> {
    // Grants are stored by expiry, so the first tells. SQL filters roughly, by the UTC date, and
    // then each account's own time zone decides.
    const rows = await this.db.query<AccountRow>(sql`
      SELECT * FROM ${accounts} WHERE (credit #>> '{grants,0,expiresOn}')::date <= ${now}::timestamptz::date`);
    return rows
      .map(toAccount)
      .filter((account) =>
        account.state.grants.some((grant) => isExpired(grant, account.today(now))),
      )
      .map(({ id }) => id);
  }

  lockAll(advertiserIds: readonly Id[]): Promise<Account[]> {
    return this.lockRows(advertiserIds, sql`ORDER BY advertiser_id FOR NO KEY UPDATE`);
  }

  lockSkippingBusy(advertiserIds: readonly Id[]): Promise<Account[]> {
    return this.lockRows(advertiserIds, sql`FOR NO KEY UPDATE SKIP LOCKED`);
  }

  async lockSoon(advertiserId: Id): Promise<void> {
    await this.db.query(sql`SET LOCAL lock_timeout = '250ms'`);
    await this.lockAll([advertiserId]);
  }

  async open(account: Account, buyer: Buyer): Promise<void> {
    // FOR SHARE makes a change of the books' lock or start wait, and then find this account too.
    const [lock] = await this.db.query<BooksRow>(sql`SELECT * FROM ${books} FOR SHARE`);
    const { locked_through, starts_on } = required(lock, 'the books’ one row');
    const row = { ...toAccountRow(account), locked_through, books_start_on: starts_on };
    await this.db.query(sql`${insertAll(accounts, [row])} ON CONFLICT DO NOTHING`);
    await this.db.query(sql`${insertAll(buyers, [toBuyerRow(buyer)])} ON CONFLICT DO NOTHING`);
  }

  async save(account: Account): Promise<void> {
    await this.accounts.update({ advertiser_id: account.id }, toAccountRow(account));
  }

  async getBuyer(advertiserId: Id): Promise<Buyer> {
    return toBuyer(await this.buyers.findOneByOrFail({ advertiser_id: advertiserId }));
  }

  async getImportedDetails(advertiserId: Id): Promise<BillingDetails> {
    const row = await this.buyers.findOneByOrFail({ advertiser_id: advertiserId });
    return row.imported_details ?? {};
  }

  async saveImportedDetails(advertiserId: Id, details: BillingDetails): Promise<void> {
    await this.buyers.update({ advertiser_id: advertiserId }, { imported_details: details });
  }

  async findBuyers(advertiserIds: readonly Id[]): Promise<Buyer[]> {
    return (await this.buyers.findBy({ advertiser_id: Any(advertiserIds) })).map(toBuyer);
  }

  async findBuyersByPaymentReference(references: readonly string[]): Promise<Buyer[]> {
    return (await this.buyers.findBy({ payment_reference: Any(references) })).map(toBuyer);
  }

  async saveBuyer(buyer: Buyer): Promise<void> {
    await this.buyers.update({ advertiser_id: buyer.advertiserId }, toBuyerRow(buyer));
  }

  private async lockRows(advertiserIds: readonly Id[], locking: Sql): Promise<Account[]> {
    const locked = await this.select(advertiserIds, locking);
    await lockOnWorkers(
      this.db,
      locked.map(({ id }) => id),
    );
    return locked;
  }

  private async select(advertiserIds: readonly Id[], locking: Sql): Promise<Account[]> {
    const rows = await this.db.query<AccountRow>(
      sql`SELECT ${columnsOf(accounts)} FROM ${accounts} WHERE advertiser_id = ANY(${advertiserIds}::uuid[]) ${locking}`,
      { prepare: true },
    );
    return rows.map(toAccount);
  }
}
