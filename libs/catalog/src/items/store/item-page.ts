import { optional, type Id, type PageRequest } from '@adtill/kernel';
import { joinSql, matching, Sql, seekOperators, sql } from '@adtill/platform';
import type { ItemFilter } from '../application/item.store';

/** The end of a query of `items` for one page, with one row more for `pageOf`. */
export function whereItemPage(
  advertiserId: Id,
  { search, item, active }: ItemFilter,
  { after, limit, order }: PageRequest<string>,
): Sql {
  const [past, direction] = seekOperators(order);
  const conditions = [
    sql`advertiser_id = ${advertiserId}`,
    optional(after, () => sql`item ${past} ${after}`),
    optional(item, () => sql`item = ${item}`),
    optional(active, () => sql`active = ${active}`),
    optional(search, matching),
  ].filter((condition) => condition !== null);
  return sql`WHERE ${joinSql(conditions, ' AND ')} ORDER BY item ${direction} LIMIT ${limit + 1}`;
}
