import {
  InvalidError,
  optional,
  parseEventText,
  parseField,
  parseId,
  parseLandingUrl,
  parsePrice,
} from '@adtill/kernel';
import { knownFieldsOf } from '@adtill/platform';
import type { Candidate } from '../domain/candidate';
import { SentCandidate } from './eligibility.dto';

const candidateFields = knownFieldsOf(SentCandidate);

/** This runs for every ad of every page view, where class-validator is too slow. */
export function parseCandidates(sent: readonly unknown[]): Candidate[] {
  return sent.map((fields, place) => parseField(String(place), fields, parseCandidate));
}

function parseCandidate(sent: unknown): Candidate {
  const fields = candidateFields(sent);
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
