import { pageOf, type Id, type Page, type PageRequest } from '@adtill/kernel';
import { Database, insertAll, sql, unnest } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { ItemStore, type ItemFilter } from '../application/item.store';
import type { Item, ItemChange, ItemKey } from '../domain/item';
import { whereItemPage } from './item-page';
import { items, toItem, toItemRow, type ItemRow } from './item.table';

@Injectable()
export class PgItemStore implements ItemStore {
  constructor(private readonly db: Database) {}

  async findAll(keys: readonly ItemKey[]): Promise<Item[]> {
    const given = keys.map(({ advertiserId, item }) => ({ advertiser_id: advertiserId, item }));
    const rows = await this.db.query<ItemRow>(sql`
      SELECT * FROM ${unnest(items, ['advertiser_id', 'item'], given)}
      JOIN ${items} USING (advertiser_id, item)`);
    return rows.map(toItem);
  }

  async save(changes: readonly ItemChange[]): Promise<void> {
    const rows = changes.flatMap(({ before, after }) => (before === after ? [] : toItemRow(after)));
    if (rows.length === 0) return;
    await this.db.query(sql`
      ${insertAll(items, rows)} ON CONFLICT (advertiser_id, item) DO UPDATE
      SET name = excluded.name, landing_url = excluded.landing_url, image_url = excluded.image_url,
        image_origin = excluded.image_origin, active = excluded.active,
        search_text = excluded.search_text, updated_at = excluded.updated_at`);
  }

  async list(advertiserId: Id, filter: ItemFilter, page: PageRequest<string>): Promise<Page<Item>> {
    const rows = await this.db.query<ItemRow>(
      sql`SELECT * FROM ${items} ${whereItemPage(advertiserId, filter, page)}`,
    );
    return pageOf(rows.map(toItem), page.limit, ({ item }) => item);
  }

  /** Steps through the index from one origin to the next, where DISTINCT would read every item. */
  async listImageOrigins(limit: number): Promise<string[]> {
    const rows = await this.db.query<{ origin: string }>(sql`
      WITH RECURSIVE origins (origin) AS (
        SELECT min(image_origin) FROM ${items}
        UNION ALL
        SELECT (SELECT min(image_origin) FROM ${items} WHERE image_origin > origin)
        FROM origins WHERE origin IS NOT NULL)
      SELECT origin FROM origins WHERE origin IS NOT NULL LIMIT ${limit}`);
    return rows.map(({ origin }) => origin);
  }
}
