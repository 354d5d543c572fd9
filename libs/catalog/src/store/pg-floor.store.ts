import { fromDecimal, optional, toDecimal } from '@adtill/kernel';
import { Database, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { FloorStore } from '../application/rate-card/floor.store';
import type { Floor, FloorKey } from '../domain/floor';
import { floors, type FloorRow } from './floor.table';

@Injectable()
export class PgFloorStore implements FloorStore {
  private readonly floors = this.db.repository(floors);

  constructor(private readonly db: Database) {}

  async put(floor: Floor): Promise<void> {
    const row = { ...toKey(floor), rate: toDecimal(floor.rate) };
    await this.floors.upsert(row, ['currency', 'pricing_model']);
  }

  async remove(key: FloorKey): Promise<void> {
    await this.floors.delete(toKey(key));
  }

  async lock(key: FloorKey): Promise<Floor | null> {
    await this.db.query(sql`LOCK TABLE ${floors} IN SHARE ROW EXCLUSIVE MODE`);
    return this.find(key);
  }

  async find(key: FloorKey): Promise<Floor | null> {
    return optional(await this.floors.findOneBy(toKey(key)), toFloor);
  }

  async list(currency: string | null): Promise<Floor[]> {
    const found = await this.floors.find({
      where: currency === null ? {} : { currency },
      order: { currency: 'asc', pricing_model: 'asc' },
    });
    return found.map(toFloor);
  }
}

function toKey({ currency, pricingModel }: FloorKey): Omit<FloorRow, 'rate'> {
  return { currency, pricing_model: pricingModel };
}

function toFloor(row: FloorRow): Floor {
  return { currency: row.currency, pricingModel: row.pricing_model, rate: fromDecimal(row.rate) };
}
