import { Database, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { FloorStore } from '../application/rate-card/floor.store';
import type { Floor, FloorKey } from '../domain/floor';
import { floors } from './floor.table';

@Injectable()
export class PgFloorStore implements FloorStore {
  private readonly floors = this.db.repository(floors);

  constructor(private readonly db: Database) {}

  async put(floor: Floor): Promise<void> {
    await this.floors.upsert({ ...floor }, ['currency', 'pricingModel']);
  }

  async remove({ currency, pricingModel }: FloorKey): Promise<void> {
    await this.floors.delete({ currency, pricingModel });
  }

  async lock(key: FloorKey): Promise<Floor | null> {
    await this.db.query(sql`LOCK TABLE ${floors} IN SHARE ROW EXCLUSIVE MODE`);
    return this.find(key);
  }

  find({ currency, pricingModel }: FloorKey): Promise<Floor | null> {
    return this.floors.findOneBy({ currency, pricingModel });
  }

  list(currency: string | null): Promise<Floor[]> {
    return this.floors.find({
      where: currency === null ? {} : { currency },
      order: { currency: 'asc', pricingModel: 'asc' },
    });
  }
}
