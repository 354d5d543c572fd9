import { compareIds, isRefusal, type Id } from '@adtill/kernel';
import type { BookingResult } from '../../payments.port';

type Refused = Extract<BookingResult, { status: 'refused' }>;

/**
 * Gives each entry its result, so that a refusal fails no other. They are booked by advertiser,
 * because a caller's own transaction keeps every lock, and must take them in id order.
 */
export async function bookEach<Entry extends { readonly advertiserId: Id }, Result>(
  entries: readonly Entry[],
  book: (entry: Entry) => Promise<Result>,
): Promise<(Result | Refused)[]> {
  const results = new Array<Result | Refused>(entries.length);
  const inLockOrder = [...entries.entries()].sort(([, a], [, b]) =>
    compareIds(a.advertiserId, b.advertiserId),
  );
  for (const [place, entry] of inLockOrder) results[place] = await book(entry).catch(toRefusal);
  return results;
}

function toRefusal(error: unknown): Refused {
  if (!isRefusal(error)) throw error;
  return { status: 'refused', code: error.code, detail: error.message };
}
