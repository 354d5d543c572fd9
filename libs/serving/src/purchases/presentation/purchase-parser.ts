import {
  InvalidError,
  isWellAfter,
  optional,
  parseCurrency,
  parseEventText,
  parseField,
  parseId,
  parseInstant,
  parsePrice,
  sentIdOf,
} from '@adtill/kernel';
import { knownFieldsOf } from '@adtill/platform';
import { parseVisitor } from '../../domain/visitor';
import type { PurchaseLine, RejectedPurchase, SentPurchase } from '../domain/purchase';
import { MAX_LINES, SentLine, SentOrder } from './purchases.dto';

const orderFields = knownFieldsOf(SentOrder);
const lineFields = knownFieldsOf(SentLine);

/** By hand, because this runs for every order, and a bad one must not fail the others. */
export function parsePurchases(
  sent: readonly unknown[],
  now: Date,
): (SentPurchase | RejectedPurchase)[] {
  return sent.map((fields) => {
    try {
      return parsePurchase(fields, now);
    } catch (error) {
      if (!(error instanceof InvalidError)) throw error;
      return { status: 'rejected', id: sentIdOf(fields), reason: 'invalid', detail: error.message };
    }
  });
}

function parsePurchase(sent: unknown, now: Date): SentPurchase {
  const fields = orderFields(sent);
  const parseTime = (value: unknown): Date => {
    const instant = parseInstant(value);
    if (isWellAfter(instant, now)) throw new InvalidError('must be at most 10 minutes ahead');
    return instant;
  };
  return {
    id: parseField('id', fields.id, parseEventText),
    visitor: parseField('visitor', fields.visitor, parseVisitor),
    currency: parseField('currency', fields.currency, (code) =>
      parseCurrency(parseEventText(code)),
    ),
    statedAt: optional(fields.occurred_at, (time) => parseField('occurred_at', time, parseTime)),
    lines: parseField('lines', fields.lines, parseLines),
  };
}

function parseLines(sent: unknown): PurchaseLine[] {
  if (!Array.isArray(sent) || sent.length === 0 || sent.length > MAX_LINES)
    throw new InvalidError(`must be a list of 1 to ${MAX_LINES} items`);
  return sent.map((line, place) => parseField(String(place), line, parseLine));
}

function parseLine(sent: unknown): PurchaseLine {
  const fields = lineFields(sent);
  return {
    item: parseField('item', fields.item, parseEventText),
    value: parseField('value', fields.value, parsePrice),
    advertiserId: optional(fields.advertiser_id, (id) => parseField('advertiser_id', id, parseId)),
  };
}
