import {
  InvalidError,
  optional,
  parseEventText,
  parseField,
  parseId,
  parseLandingUrl,
  parsePrice,
} from '@adtill/kernel';
import type { Candidate } from '../domain/candidate';

const FIELDS = new Set(['id', 'price', 'item', 'landing_url']);
const MAX_FIELD_NAME_CHARACTERS = 128;

/** This runs for every ad of every page view, where class-validator is too slow. */
export function parseCandidates(sent: readonly unknown[]): Candidate[] {
  return sent.map((fields, place) => parseField(String(place), fields, parseCandidate));
}

function parseCandidate(sent: unknown): Candidate {
  if (typeof sent !== 'object' || sent === null || Array.isArray(sent)) {
    throw new InvalidError('must be an object');
  }
  const fields = sent as Readonly<Record<string, unknown>>;
  for (const name in fields) {
    if (!FIELDS.has(name))
      throw InvalidError.field(name.slice(0, MAX_FIELD_NAME_CHARACTERS), 'is not a known field');
  }
  return {
    campaignId: parseField('id', fields.id, parseId),
    price: optional(fields.price, (price) => parseField('price', price, parsePrice)),
    item: optional(fields.item, (item) => parseField('item', item, parseEventText)),
    ...readAddress(fields.landing_url),
  };
}

function readAddress(sent: unknown): Pick<Candidate, 'landingUrl' | 'problem'> {
  try {
    const landingUrl = optional(sent, (url) => parseField('landing_url', url, parseLandingUrl));
    return { landingUrl, problem: null };
  } catch (error) {
    if (!(error instanceof InvalidError)) throw error;
    return { landingUrl: null, problem: error.message };
  }
}
