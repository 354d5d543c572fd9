import { pageOf, type Id, type Page, type PageRequest } from '@adtill/kernel';
import { Database, seekOperators, sql, type Sql } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import type { OpeningItemStore } from '../application/opening-item.store';
import type { OpeningItem } from '../domain/opening-item';
import { OPENING_ITEMS, toOpeningItem, type OpeningItemRow } from './opening-items.query';

@Injectable()
export class PgOpeningItemStore implements OpeningItemStore {
  constructor(private readonly db: Database) {}

  async find(advertiserId: Id, id: Id): Promise<OpeningItem | null> {
    const [item] = await this.select(advertiserId, sql`m.id = ${id}`);
    return item ?? null;
  }

  findVersions(advertiserId: Id, number: string | null): Promise<OpeningItem[]> {
    const same =
      number === null
        ? sql`m.kind = 'opening_funds'`
        : sql`ltrim(lower(i.number), '0') = ltrim(lower(${number}), '0')`;
    return this.select(advertiserId, sql`${same} ORDER BY m.posting_number`);
  }

  async list(
    advertiserId: Id,
    { after, order, limit }: PageRequest<Id>,
  ): Promise<Page<OpeningItem>> {
    const [beyond, direction] = seekOperators(order);
    const onPage = after === null ? sql`true` : sql`m.id ${beyond} ${after}`;
    const found = await this.select(
      advertiserId,
      sql`${onPage} ORDER BY m.id ${direction} LIMIT ${limit + 1}`,
    );
    return pageOf(found, limit, ({ id }) => id);
  }

  private async select(advertiserId: Id, where: Sql): Promise<OpeningItem[]> {
    const rows = await this.db.query<OpeningItemRow>(
      sql`${OPENING_ITEMS} AND m.advertiser_id = ${advertiserId} AND ${where}`,
    );
    return rows.map(toOpeningItem);
  }
}
