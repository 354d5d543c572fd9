import { optional, type Id, type PageRequest } from '@adtill/kernel';
import { allOf, matching, seekOperators, Sql, sql } from '@adtill/platform';
import type { ItemFilter } from '../application/item.store';

/** The end of a query of `items` for one page, with one row more for `pageOf`. */
export function whereItemPage(
  advertiserId: Id,
  { search, item, active }: ItemFilter,
  { after, limit, order }: PageRequest<string>,
): Sql {
  const [past, direction] = seekOperators(order);
  const conditions = allOf(
    sql`advertiser_id = ${advertiserId}`,
    optional(after, () => sql`item ${past} ${after}`),
    optional(item, () => sql`item = ${item}`),
    optional(active, () => sql`active = ${active}`),
    optional(search, matching),
  );
  return sql`WHERE ${conditions} ORDER BY item ${direction} LIMIT ${limit + 1}`;
}
