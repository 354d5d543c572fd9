import { optional, pageOf, type Id, type Page, type PageRequest } from '@adtill/kernel';
import { Database, seek } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import type { Movement, MovementKind } from '../../ledger/domain/movement';
import {
  movements,
  toMovement,
  toMovementRow,
  type MovementRow,
} from '../../ledger/store/movement.table';
import { MovementStore, type MovementFilter } from '../application/movement.store';

@Injectable()
export class PgMovementStore implements MovementStore {
  private readonly movements = this.db.repository(movements);

  constructor(private readonly db: Database) {}

  async add(movement: Movement): Promise<void> {
    await this.movements.insert(toMovementRow(movement));
  }

  async find(advertiserId: Id, kind: MovementKind, id: Id): Promise<Movement | null> {
    return optional(
      await this.movements.findOneBy({ advertiser_id: advertiserId, kind, id }),
      toMovement,
    );
  }

  async findByReferences(
    advertiserId: Id,
    kind: MovementKind,
    references: readonly string[],
  ): Promise<Movement[]> {
    if (references.length === 0) return [];
    const found = await this.movements.find({
      where: { advertiser_id: advertiserId, kind, reference: In(references) },
      order: { reference_use: 'ASC' },
    });
    return found.map(toMovement);
  }

  async findReplacements(advertiserId: Id, paymentIds: readonly Id[]): Promise<Movement[]> {
    if (paymentIds.length === 0) return [];
    const found = await this.movements.findBy({
      advertiser_id: advertiserId,
      replaces: In(paymentIds),
    });
    return found.map(toMovement);
  }

  existFor(campaignId: Id): Promise<boolean> {
    return this.movements.existsBy({ campaign_id: campaignId });
  }

  async list(
    advertiserId: Id,
    filter: MovementFilter,
    page: PageRequest<Id>,
  ): Promise<Page<Movement>> {
    const found = await this.movements.find(
      seek<MovementRow>('id', page, { advertiser_id: advertiserId, ...filter }),
    );
    return pageOf(found.map(toMovement), page.limit, ({ id }) => id);
  }
}
