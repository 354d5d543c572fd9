import type { Id } from '@adtill/kernel';
import { Database } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { IsNull, MoreThan } from 'typeorm';
import { AutoTopUpStore } from '../application/top-ups/auto-top-up.store';
import type { AutoTopUp } from '../domain/auto-top-up';
import { autoTopUps } from './card.table';

@Injectable()
export class PgAutoTopUpStore implements AutoTopUpStore {
  private readonly topUps = this.db.repository(autoTopUps);

  constructor(private readonly db: Database) {}

  find(advertiserId: Id): Promise<AutoTopUp | null> {
    return this.topUps.findOneBy({ advertiserId });
  }

  listActive(after: Id | null, limit: number): Promise<AutoTopUp[]> {
    return this.topUps.find({
      where: { stopReason: IsNull(), ...(after && { advertiserId: MoreThan(after) }) },
      order: { advertiserId: 'asc' },
      take: limit,
    });
  }

  async put(topUp: AutoTopUp): Promise<void> {
    await this.topUps.upsert({ ...topUp }, ['advertiserId']);
  }

  async remove(advertiserId: Id): Promise<void> {
    await this.topUps.delete({ advertiserId });
  }
}
