import {
  InvalidError,
  parseChoice,
  parseEventText,
  parseField,
  parseId,
  parseInstant,
  parsePrice,
  parseWholeNumber,
  type Id,
  type Money,
} from '@adtill/kernel';

export const EVENT_KINDS = ['impression', 'click', 'conversion'] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

const MAX_FIELD_NAME_CHARACTERS = 128;
const MAX_QUANTITY = 1_000_000_000;
/** How far a sender's clock may run ahead. */
const CLOCK_SLACK_MS = 10 * 60_000;

const FIELDS = new Set([
  'id',
  'campaign_id',
  'kind',
  'occurred_at',
  'served_at',
  'price',
  'quantity',
  'item',
  'placement',
  'value',
]);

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

const parseKind = (value: unknown): EventKind => parseChoice(value, EVENT_KINDS);
const parseQuantity = (value: unknown): number => parseWholeNumber(value, 1, MAX_QUANTITY);

/** Reads an event as senders write it. This runs for every event, where class-validator is too slow. */
export function parseEvent(sent: unknown, now: Date, arrival = now): AdEvent {
  if (typeof sent !== 'object' || sent === null || Array.isArray(sent)) {
    throw new InvalidError('An event must be a JSON object');
  }
  const fields = sent as Readonly<Record<string, unknown>>;
  for (const name in fields) {
    if (!FIELDS.has(name))
      throw InvalidError.field(name.slice(0, MAX_FIELD_NAME_CHARACTERS), 'is not a known field');
  }
  const occurredAt = ifGiven('occurred_at', fields.occurred_at, parseInstant);
  const event: AdEvent = {
    id: parseField('id', fields.id, parseEventText),
    campaignId: parseField('campaign_id', fields.campaign_id, parseId),
    kind: parseField('kind', fields.kind, parseKind),
    occurredAt: occurredAt ?? arrival,
    timeGiven: occurredAt !== null,
    servedAt: ifGiven('served_at', fields.served_at, parseInstant),
    price: ifGiven('price', fields.price, parsePrice),
    quantity: ifGiven('quantity', fields.quantity, parseQuantity) ?? 1,
    item: ifGiven('item', fields.item, parseEventText),
    placement: ifGiven('placement', fields.placement, parseEventText),
    value: ifGiven('value', fields.value, parsePrice),
  };
  if (isWellAfter(event.occurredAt, now))
    throw InvalidError.field('occurred_at', 'must be at most 10 minutes ahead');
  if (
    event.servedAt &&
    (isWellAfter(event.servedAt, event.occurredAt) || isWellAfter(event.servedAt, now))
  ) {
    throw InvalidError.field('served_at', 'must not be after occurred_at');
  }
  return event;
}

function ifGiven<T>(name: string, value: unknown, parse: (value: unknown) => T): T | null {
  return value === undefined || value === null ? null : parseField(name, value, parse);
}

function isWellAfter(instant: Date, other: Date): boolean {
  return instant.getTime() - other.getTime() > CLOCK_SLACK_MS;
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

/** The id of an event that could not be read, to name it in the answer. */
export function sentIdOf(sent: unknown): string | null {
  const hasId = typeof sent === 'object' && sent !== null && 'id' in sent;
  return hasId && typeof sent.id === 'string' ? sent.id : null;
}
