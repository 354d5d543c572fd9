import { optional } from '@adtill/kernel';
import { Database } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { SellerStore } from '../application/seller.store';
import type { Seller } from '../domain/seller';
import { seller, toSeller, toSellerRow } from './seller.table';

@Injectable()
export class PgSellerStore implements SellerStore {
  private readonly seller = this.db.repository(seller);

  constructor(private readonly db: Database) {}

  find(): Promise<Seller | null> {
    return this.read();
  }

  lock(): Promise<Seller | null> {
    return this.read({ mode: 'pessimistic_write' });
  }

  async save(given: Seller): Promise<void> {
    await this.seller.upsert(toSellerRow(given), ['id']);
  }

  private async read(lock?: { mode: 'pessimistic_write' }): Promise<Seller | null> {
    const row = await this.seller.findOne({ where: { id: true }, lock });
    return optional(row, toSeller);
  }
}
