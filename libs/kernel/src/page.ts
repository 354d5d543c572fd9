export interface PageRequest<Position> {
  readonly limit: number;
  /** Where the page before ended; null for the first page. */
  readonly after: Position | null;
  readonly order: 'asc' | 'desc';
}

export interface Page<Item> {
  readonly items: readonly Item[];
  /** The position to go on from; null on the last page. */
  readonly next: string | null;
}

/** Makes a page of up to `limit + 1` items, of which the extra one only says that more follow. */
export function pageOf<Item>(
  items: readonly Item[],
  limit: number,
  positionOf: (item: Item) => string,
): Page<Item> {
  const last = items.length > limit ? items[limit - 1] : undefined;
  return { items: items.slice(0, limit), next: last === undefined ? null : positionOf(last) };
}

/** How many there are in all, with the first few of them. */
export interface Counted<Item> {
  readonly count: number;
  readonly items: readonly Item[];
}

/** The page that a `Counted` shows. */
export const FIRST_FEW: PageRequest<never> = { limit: 3, after: null, order: 'desc' };
