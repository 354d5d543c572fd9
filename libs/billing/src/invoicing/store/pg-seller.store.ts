import { optional } from '@adtill/kernel';
import { Database, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { SellerStore } from '../application/seller.store';
import type { Seller } from '../domain/seller';
import { seller, toSeller, toSellerRow, type SellerRow } from './seller.table';

@Injectable()
export class PgSellerStore extends SellerStore {
  private readonly seller = this.db.repository(seller);

  constructor(private readonly db: Database) {
    super();
  }

  async find(): Promise<Seller | null> {
    const [row] = await this.db.query<SellerRow>(sql`SELECT * FROM ${seller}`);
    return optional(row, toSeller);
  }

  async lock(): Promise<Seller | null> {
    const [row] = await this.db.query<SellerRow>(sql`SELECT * FROM ${seller} FOR UPDATE`);
    return optional(row, toSeller);
  }

  async save(given: Seller): Promise<void> {
    await this.seller.upsert(toSellerRow(given), ['id']);
  }
}
