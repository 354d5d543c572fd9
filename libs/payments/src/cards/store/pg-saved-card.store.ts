import type { Id } from '@adtill/kernel';
import { Database, sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { SavedCardStore } from '../application/saved-card.store';
import type { Mode, SavedCard } from '../domain/card';
import { savedCards } from './card.table';

@Injectable()
export class PgSavedCardStore implements SavedCardStore {
  private readonly cards = this.db.repository(savedCards);

  constructor(private readonly db: Database) {}

  async lock(advertiserId: Id): Promise<void> {
    await this.db.query(
      sql`SELECT FROM ${savedCards} WHERE advertiser_id = ${advertiserId} FOR UPDATE`,
    );
  }

  find(advertiserId: Id, mode: Mode | null): Promise<SavedCard | null> {
    return this.cards.findOneBy({ advertiserId, ...(mode && { mode }) });
  }

  async put(card: SavedCard): Promise<void> {
    await this.cards.upsert({ ...card }, ['advertiserId']);
  }

  async remove(advertiserId: Id): Promise<SavedCard | null> {
    const card = await this.find(advertiserId, null);
    await this.cards.delete({ advertiserId });
    return card;
  }
}
