import {
  optional,
  parseChoice,
  parseEventText,
  parseId,
  parseInstant,
  parsePrice,
  parseWholeNumber,
  toDecimal,
} from '@adtill/kernel';
import type { ClickAttribution, LinkEvent } from '../domain/tracking-link';

/** One JSON object. A spool can outlast an upgrade, so later releases must go on reading this. */
export function toSpoolLine(event: LinkEvent): string {
  return JSON.stringify({
    id: event.id,
    campaign_id: event.campaignId,
    kind: event.kind,
    occurred_at: event.occurredAt,
    served_at: event.servedAt,
    revision: event.revision,
    price: toDecimal(event.price),
    item: event.item,
    placement: event.placement,
    fingerprint: event.fingerprint,
    attribution: optional(event.attribution, (attribution) => ({
      visitor_hash: attribution.visitorHash,
      advertiser_id: attribution.advertiserId,
      currency: attribution.currency,
    })),
  });
}

/** Null for a line that is damaged. */
export function fromSpoolLine(text: string): LinkEvent | null {
  try {
    const line = JSON.parse(text) as Readonly<Record<string, unknown>>;
    return {
      id: parseEventText(line.id),
      campaignId: parseId(line.campaign_id),
      kind: parseChoice(line.kind, ['impression', 'click']),
      occurredAt: parseInstant(line.occurred_at),
      servedAt: parseInstant(line.served_at),
      revision: parseWholeNumber(line.revision, 1, Number.MAX_SAFE_INTEGER),
      price: parsePrice(line.price),
      item: optional(line.item, parseEventText),
      placement: optional(line.placement, parseEventText),
      fingerprint: optional(line.fingerprint, parseEventText),
      attribution: optional(line.attribution, parseAttribution),
    };
  } catch {
    return null;
  }
}

function parseAttribution(value: unknown): ClickAttribution {
  const fields = value as Readonly<Record<string, unknown>>;
  return {
    visitorHash: parseEventText(fields.visitor_hash),
    advertiserId: parseId(fields.advertiser_id),
    currency: parseEventText(fields.currency),
  };
}
