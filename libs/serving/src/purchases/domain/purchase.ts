import { required, sameFields, type Id, type Money } from '@adtill/kernel';
import { AttributionWindow } from '../../domain/attribution-window';

export interface PurchaseLine {
  readonly item: string;
  /** What the whole line sold for. */
  readonly value: Money;
  /** Who sold it, if the order system knows. */
  readonly advertiserId: Id | null;
}

/** An order as its sender states it. */
export interface SentPurchase {
  readonly id: string;
  readonly visitor: string;
  readonly currency: string;
  readonly statedAt: Date | null;
  readonly lines: readonly PurchaseLine[];
}

/** An order as it is kept. */
export interface Purchase extends Omit<SentPurchase, 'visitor'> {
  /** Null once the attribution window has passed. */
  readonly visitorHash: string | null;
  readonly occurredAt: Date;
}

/** Nothing was stored. */
export interface RejectedPurchase {
  readonly status: 'rejected';
  readonly id: string | null;
  readonly reason: 'invalid' | 'id_conflict';
  readonly detail: string;
}

export interface AcceptedPurchase {
  readonly status: 'recorded' | 'duplicate';
  readonly purchase: Purchase;
}

export function receive(
  { id, currency, statedAt, lines }: SentPurchase,
  visitorHash: string,
  window: AttributionWindow,
  now: Date,
): Purchase {
  // A sender's clock can run ahead, but no click after an order's arrival has led to it.
  const occurredAt = statedAt && statedAt < now ? statedAt : now;
  const isInWindow = window.covers(occurredAt, now);
  return {
    id,
    currency,
    statedAt,
    lines,
    occurredAt,
    visitorHash: isInWindow ? visitorHash : null,
  };
}

/** A repeat stands for the first order, so that it keeps that one's time. */
export function judgeRepeat(first: Purchase, again: Purchase): AcceptedPurchase | RejectedPurchase {
  const field = conflictingField(first, again);
  if (field === null) return { status: 'duplicate', purchase: first };
  const detail = `this id was already used with a different ${field}`;
  return { status: 'rejected', id: again.id, reason: 'id_conflict', detail };
}

/** A time that either left out is not compared, nor a visitor that is forgotten. */
function conflictingField(first: Purchase, again: Purchase): string | null {
  if (first.statedAt && again.statedAt && first.statedAt.getTime() !== again.statedAt.getTime())
    return 'occurred_at';
  if (first.visitorHash && again.visitorHash && first.visitorHash !== again.visitorHash)
    return 'visitor';
  if (first.currency !== again.currency) return 'currency';
  const hasSameLines =
    first.lines.length === again.lines.length &&
    first.lines.every((line, place) => sameFields(line, required(again.lines[place], 'a line')));
  return hasSameLines ? null : 'list of lines';
}
