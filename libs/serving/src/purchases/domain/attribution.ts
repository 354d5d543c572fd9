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
}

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
): Match[] {
  const byVisitor = groupBy(latestFirst(clicks), ({ visitorHash }): string | null => visitorHash);
  return purchases.flatMap((purchase) => {
    const before = byVisitor
      .get(purchase.visitorHash)
      ?.filter(({ clickedAt }) => window.covers(clickedAt, purchase.occurredAt));
    if (!before) return [];
    const byItem = groupBy(before, ({ item }) => item);
    return purchase.lines.flatMap(({ item, advertiserId }, line) => {
      const click = byItem
        .get(item)
        ?.find((each) => advertiserId === null || each.advertiserId === advertiserId);
      return click ? [{ purchase, line, click }] : [];
    });
  });
}

export function latestFirst(clicks: readonly AttributableClick[]): AttributableClick[] {
  return clicks.toSorted((a, b) => (isLater(a, b) ? -1 : 1));
}

/** Within one millisecond the id decides, so that every instance picks the same click. */
export function isLater(click: ClickOrder, other: ClickOrder): boolean {
  const laterByMs = click.clickedAt.getTime() - other.clickedAt.getTime();
  return laterByMs === 0 ? click.id > other.id : laterByMs > 0;
}
