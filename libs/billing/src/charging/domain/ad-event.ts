import { isWellAfter, parseChoice, parseWholeNumber, type Id, type Money } from '@adtill/kernel';

export const EVENT_KINDS = ['impression', 'click', 'conversion'] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

const MAX_QUANTITY = 1_000_000_000;

export interface AdEvent {
  /** The sender's own id, which counts once within the advertiser. */
  readonly id: string;
  readonly campaignId: Id;
  readonly kind: EventKind;
  readonly occurredAt: Date;
  /** False if the sender left the time out, and `occurredAt` is when the event arrived. */
  readonly timeGiven: boolean;
  readonly servedAt: Date | null;
  /** The terms that a tracking link was made under. No sender can set this. */
  readonly servedByRevision?: number;
  readonly price: Money | null;
  readonly quantity: number;
  readonly item: string | null;
  readonly placement: string | null;
  readonly value: Money | null;
}

export const parseEventKind = (value: unknown): EventKind => parseChoice(value, EVENT_KINDS);
export const parseQuantity = (value: unknown): number => parseWholeNumber(value, 1, MAX_QUANTITY);

/** What is wrong with the event's times, or null. */
export function timeProblemOf({ occurredAt, servedAt }: AdEvent, now: Date): string | null {
  if (isWellAfter(occurredAt, now)) return 'occurred_at must be at most 10 minutes ahead';
  if (servedAt && (isWellAfter(servedAt, occurredAt) || isWellAfter(servedAt, now)))
    return 'served_at must not be after occurred_at';
  return null;
}

/** The first field in which two events with one id differ. A time that either left out is not compared. */
export function conflictingField(first: AdEvent, again: AdEvent): string | null {
  if (first.campaignId !== again.campaignId) return 'campaign_id';
  if (
    first.timeGiven &&
    again.timeGiven &&
    first.occurredAt.getTime() !== again.occurredAt.getTime()
  ) {
    return 'occurred_at';
  }
  if (first.servedAt && again.servedAt && first.servedAt.getTime() !== again.servedAt.getTime())
    return 'served_at';
  return COMPARED_AS_SENT.find((field) => first[field] !== again[field]) ?? null;
}

const COMPARED_AS_SENT = ['kind', 'price', 'quantity', 'item', 'placement', 'value'] as const;
