import { indexBy, required, type Id, type Money } from '@adtill/kernel';
import { isLater, type Match } from './attribution';
import type { Purchase } from './purchase';
import type { PurchaseReturn } from './purchase-return';

/** Whoever makes or withdraws a conversion has this long to tell billing, before a job does. */
const BILLING_RETRY_MS = 5_000;

/** `superseded` is for a line whose last click arrived late, as from the spool. */
export type Withdrawal = 'returned' | 'superseded';

const REASONS: Readonly<Record<Withdrawal, string>> = {
  returned: 'The purchase was returned',
  superseded: 'The purchase was credited to a later click',
};

/** A line of an order that is credited to a click, and priced as that click's ad was. */
export interface Conversion {
  /** That of its event in billing. */
  readonly id: string;
  readonly advertiserId: Id;
  readonly campaignId: Id;
  readonly purchaseId: string;
  readonly line: number;
  readonly clickedAt: Date;
  readonly revision: number;
  readonly price: Money;
  readonly item: string;
  readonly placement: string | null;
  /** Null if the order was in another currency than the advertiser's. */
  readonly value: Money | null;
  readonly servedAt: Date;
  readonly occurredAt: Date;
  readonly withdrawal: Withdrawal | null;
  /** When billing is next told of it. Null once billing has it as it is here. */
  readonly retryAt: Date | null;
}

/** One line of an order, and the campaign that it is credited to. */
export interface CreditedLine {
  readonly item: string;
  readonly campaignId: Id | null;
}

/** What is known about some orders while they are locked. */
interface PurchaseHistory {
  readonly conversions: readonly Conversion[];
  readonly returns: readonly PurchaseReturn[];
}

export function nextRetryAt(now: Date): Date {
  return new Date(now.getTime() + BILLING_RETRY_MS);
}

/**
 * The conversions to add or withdraw. A line only ever moves to a later click, so the order in which
 * clicks and orders arrive does not matter. A returned line stays as it is.
 */
export function applyMatches(
  matches: readonly Match[],
  { conversions, returns }: PurchaseHistory,
  now: Date,
): Conversion[] {
  const present = presentByLine(conversions);
  const known = new Set(conversions.map(({ id }) => id));
  const returned = new Set(
    returns.flatMap(({ purchaseId, lines }) => lines.map((line) => lineKey(purchaseId, line))),
  );
  return matches.flatMap((match) => {
    const key = lineKey(match.purchase.id, match.line);
    if (returned.has(key) || known.has(match.conversionId)) return [];
    const conversion = convert(match, now);
    const earlier = present.get(key);
    if (!earlier) return [conversion];
    return isLater(conversion, earlier) ? [withdraw(earlier, 'superseded', now), conversion] : [];
  });
}

/** The conversions of the order that its return withdraws. */
export function applyReturn(
  { lines }: PurchaseReturn,
  conversions: readonly Conversion[],
  now: Date,
): Conversion[] {
  return conversions
    .filter(({ line, withdrawal }) => withdrawal === null && lines.includes(line))
    .map((conversion) => withdraw(conversion, 'returned', now));
}

/** `conversions` are those of this order. A returned line keeps its campaign. */
export function creditedLines(
  { id, lines }: Purchase,
  conversions: readonly Conversion[],
): CreditedLine[] {
  const present = presentByLine(conversions);
  return lines.map(({ item }, line) => ({
    item,
    campaignId: present.get(lineKey(id, line))?.campaignId ?? null,
  }));
}

export function reasonOf({ withdrawal }: Conversion): string {
  return REASONS[required(withdrawal, 'a withdrawal')];
}

function convert({ purchase, line, click, conversionId }: Match, now: Date): Conversion {
  const { advertiserId, campaignId, clickedAt, revision, price, item, placement, servedAt } = click;
  const { value } = required(purchase.lines[line], 'the matched line');
  return {
    id: conversionId,
    advertiserId,
    campaignId,
    purchaseId: purchase.id,
    line,
    clickedAt,
    revision,
    price,
    item,
    placement,
    value: purchase.currency === click.currency ? value : null,
    servedAt,
    occurredAt: purchase.occurredAt,
    withdrawal: null,
    retryAt: nextRetryAt(now),
  };
}

function withdraw(conversion: Conversion, withdrawal: Withdrawal, now: Date): Conversion {
  return { ...conversion, withdrawal, retryAt: nextRetryAt(now) };
}

function presentByLine(conversions: readonly Conversion[]): Map<string, Conversion> {
  return indexBy(
    conversions.filter(({ withdrawal }) => withdrawal !== 'superseded'),
    ({ purchaseId, line }) => lineKey(purchaseId, line),
  );
}

function lineKey(purchaseId: string, line: number): string {
  return `${line} ${purchaseId}`;
}
