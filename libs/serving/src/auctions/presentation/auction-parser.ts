import {
  InvalidError,
  optional,
  parseChoice,
  parseCurrency,
  parseEventText,
  parseField,
  parseFields,
  parseId,
  parsePrice,
  parseText,
  parseWholeNumber,
  PRICING_MODELS,
} from '@adtill/kernel';
import { knownFieldsOf } from '@adtill/platform';
import { parseVisitor } from '../../domain/visitor';
import type { RunAuctionInput } from '../application/run-auction';
import type { AuctionCandidate } from '../domain/campaign-bid';
import {
  AuctionRequest,
  MAX_CANDIDATES,
  MAX_SLOTS,
  SentAuctionCandidate,
  type InvalidCandidate,
} from './auction.dto';

const auctionFields = knownFieldsOf(AuctionRequest);
const candidateFields = knownFieldsOf(SentAuctionCandidate);

/** This runs for every search of a marketplace, where class-validator is too slow. */
export function parseAuction(body: unknown): {
  input: RunAuctionInput;
  invalid: InvalidCandidate[];
} {
  const sent = auctionFields(body ?? {});
  const invalid: InvalidCandidate[] = [];
  const { placement, visitor, ...auction } = parseFields({
    currency: () => parseCurrency(parseText(sent.currency, 3)),
    pricingModel: () => parseChoice(sent.pricing_model ?? 'cpc', PRICING_MODELS),
    slots: () => parseWholeNumber(sent.slots, 1, MAX_SLOTS),
    candidates: () => parseCandidates(sent.candidates, invalid),
    floor: () => optional(sent.floor, parsePrice),
    placement: () => optional(sent.placement, parseEventText),
    visitor: () => optional(sent.visitor, parseVisitor),
  });
  return { input: { auction, placement, visitor }, invalid };
}

/** Leaves the bad ones out, and adds them to `invalid`. */
function parseCandidates(sent: unknown, invalid: InvalidCandidate[]): AuctionCandidate[] {
  if (!Array.isArray(sent) || sent.length > MAX_CANDIDATES)
    throw new InvalidError(`must be a list of at most ${MAX_CANDIDATES} items`);
  const candidates: AuctionCandidate[] = [];
  for (let index = 0; index < sent.length; index++) {
    try {
      candidates.push(parseCandidate(sent[index]));
    } catch (error) {
      if (!(error instanceof InvalidError)) throw error;
      invalid.push({ index, detail: error.message });
    }
  }
  return candidates;
}

function parseCandidate(sent: unknown): AuctionCandidate {
  const { item, quality, advertiser_id = null } = candidateFields(sent);
  return {
    item: parseField('item', item, parseEventText),
    quality: parseQuality(quality ?? 1),
    advertiserId:
      advertiser_id === null ? null : parseField('advertiser_id', advertiser_id, parseId),
  };
}

function parseQuality(value: unknown): number {
  if (typeof value === 'number' && value > 0 && value <= 1) return value;
  throw InvalidError.field('quality', 'must be a number above 0, up to 1');
}
