import { groupBy, type Id, type Money } from '@adtill/kernel';
import { AttributionWindow } from '../../domain/attribution-window';
import type { ClickAttribution, LinkEvent } from '../../domain/tracking-link';
import type { Purchase } from './purchase';

/** A counted click that a purchase can still be credited to. */
export interface AttributableClick extends ClickAttribution {
  /** That of its event in billing. */
  readonly id: string;
  readonly campaignId: Id;
  readonly revision: number;
  readonly price: Money;
  readonly item: string;
  readonly placement: string | null;
  readonly servedAt: Date;
  readonly clickedAt: Date;
}

/** A line of an order, by its place from 0, and the click that led to it. */
export interface Match {
  readonly purchase: Purchase;
  readonly line: number;
  readonly click: AttributableClick;
  readonly conversionId: string;
}

/** A click, or a conversion that is credited to one. */
type ClickOrder = Pick<AttributableClick, 'id' | 'clickedAt'>;

/** Null for an event that does not count for purchases. */
export function toAttributableClick(event: LinkEvent): AttributableClick | null {
  const { id, campaignId, revision, price, item, placement, servedAt, attribution } = event;
  if (attribution === null || item === null) return null;
  const clickedAt = event.occurredAt;
  return { ...attribution, id, campaignId, revision, price, item, placement, servedAt, clickedAt };
}

/** For each line, its visitor's last click on its item before the order and within the window. */
export function matchLastClicks(
  purchases: readonly Purchase[],
  clicks: readonly AttributableClick[],
  window: AttributionWindow,
  idOf: (match: Omit<Match, 'conversionId'>) => string,
): Match[] {
  const byVisitor = groupBy(latestFirst(clicks), ({ visitorHash }): string | null => visitorHash);
  return purchases.flatMap((purchase) => {
    const before = byVisitor
      .get(purchase.visitorHash)
      ?.filter(({ clickedAt }) => window.covers(clickedAt, purchase.occurredAt));
    if (!before) return [];
    const byItem = groupBy(before, ({ item }) => item);
    return purchase.lines.flatMap(({ item, advertiserId }, line) => {
      const clicksOnItem = (byItem.get(item) ?? []).filter(
        (each) => advertiserId === null || each.advertiserId === advertiserId,
      );
      // A conversion does not keep its click's id, so its own decides between clicks of one instant.
      const last = clicksOnItem
        .filter(({ clickedAt }) => clickedAt.getTime() === clicksOnItem[0]?.clickedAt.getTime())
        .map((click) => ({
          click,
          clickedAt: click.clickedAt,
          id: idOf({ purchase, line, click }),
        }));
      const [chosen] = latestFirst(last);
      return chosen ? [{ purchase, line, click: chosen.click, conversionId: chosen.id }] : [];
    });
  });
}

export function latestFirst<Click extends ClickOrder>(clicks: readonly Click[]): Click[] {
  return clicks.toSorted((a, b) => (isLater(a, b) ? -1 : 1));
}

/** Within one millisecond the id decides, so that every instance picks the same click. */
export function isLater(click: ClickOrder, other: ClickOrder): boolean {
  const laterByMs = click.clickedAt.getTime() - other.clickedAt.getTime();
  return laterByMs === 0 ? click.id > other.id : laterByMs > 0;
}
