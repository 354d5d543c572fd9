import {
  optional,
  parseChoice,
  parseId,
  parseInstant,
  parsePrice,
  parseWholeNumber,
  toDecimal,
} from '@adtill/kernel';
import { parseEventText } from '../../../billing/src/charging/domain/ad-event';
import type { LinkEvent } from '../domain/tracking-link';

/** One JSON object. A spool can outlast an upgrade, so later releases must go on reading this. */
export function toSpoolLine({ event, fingerprint }: LinkEvent): string {
  return JSON.stringify({
    id: event.id,
    campaign_id: event.campaignId,
    kind: event.kind,
    occurred_at: event.occurredAt,
    served_at: event.servedAt,
    revision: event.servedByRevision,
    price: optional(event.price, toDecimal),
    item: event.item,
    placement: event.placement,
    fingerprint,
  });
}

/** Null for a line that is damaged. */
export function fromSpoolLine(text: string): LinkEvent | null {
  try {
    const line = JSON.parse(text) as Readonly<Record<string, unknown>>;
    return {
      event: {
        id: parseEventText(line.id),
        campaignId: parseId(line.campaign_id),
        kind: parseChoice(line.kind, ['impression', 'click']),
        occurredAt: parseInstant(line.occurred_at),
        timeGiven: false,
        servedAt: parseInstant(line.served_at),
        servedByRevision: parseWholeNumber(line.revision, 1, Number.MAX_SAFE_INTEGER),
        price: parsePrice(line.price),
        quantity: 1,
        item: optional(line.item, parseEventText),
        placement: optional(line.placement, parseEventText),
        value: null,
      },
      fingerprint: optional(line.fingerprint, parseEventText),
    };
  } catch {
    return null;
  }
}
