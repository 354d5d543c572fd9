import {
  InvalidError,
  parseEventText,
  parseField,
  parseId,
  parseInstant,
  parsePrice,
  sentIdOf,
} from '@adtill/kernel';
import { parseEventKind, parseQuantity, type AdEvent } from '../domain/ad-event';
import { rejected, type IncomingEvent } from '../domain/charge';

const MAX_FIELD_NAME_CHARACTERS = 128;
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

/** Reads events as senders write them. One that names no time occurred at `arrival`. */
export function parseEvents(sent: readonly unknown[], arrival: Date): IncomingEvent[] {
  return sent.map((fields) => {
    try {
      return parseEvent(fields, arrival);
    } catch (error) {
      if (!(error instanceof InvalidError)) throw error;
      return rejected(sentIdOf(fields), 'invalid', error.message);
    }
  });
}

/** By hand, because this runs for every event and class-validator is too slow for that. */
export function parseEvent(sent: unknown, arrival: Date): AdEvent {
  if (typeof sent !== 'object' || sent === null || Array.isArray(sent)) {
    throw new InvalidError('An event must be a JSON object');
  }
  const fields = sent as Readonly<Record<string, unknown>>;
  for (const name in fields) {
    if (!FIELDS.has(name))
      throw InvalidError.field(name.slice(0, MAX_FIELD_NAME_CHARACTERS), 'is not a known field');
  }
  const occurredAt = ifGiven('occurred_at', fields.occurred_at, parseInstant);
  return {
    id: parseField('id', fields.id, parseEventText),
    campaignId: parseField('campaign_id', fields.campaign_id, parseId),
    kind: parseField('kind', fields.kind, parseEventKind),
    occurredAt: occurredAt ?? arrival,
    timeGiven: occurredAt !== null,
    servedAt: ifGiven('served_at', fields.served_at, parseInstant),
    price: ifGiven('price', fields.price, parsePrice),
    quantity: ifGiven('quantity', fields.quantity, parseQuantity) ?? 1,
    item: ifGiven('item', fields.item, parseEventText),
    placement: ifGiven('placement', fields.placement, parseEventText),
    value: ifGiven('value', fields.value, parsePrice),
  };
}

function ifGiven<T>(name: string, value: unknown, parse: (value: unknown) => T): T | null {
  return value === undefined || value === null ? null : parseField(name, value, parse);
}
