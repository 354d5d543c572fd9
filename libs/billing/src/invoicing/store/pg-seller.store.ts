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

  async find(): Promise<Seller | null> {
    return optional(await this.seller.findOneBy({ id: true }), toSeller);
  }

  async lock(): Promise<Seller | null> {
    const row = await this.seller.findOne({
      where: { id: true },
      lock: { mode: 'pessimistic_write' },
    });
    return optional(row, toSeller);
  }

  async save(given: Seller): Promise<void> {
    await this.seller.upsert(toSellerRow(given), ['id']);
  }
}
