import type { Id } from '@adtill/kernel';

/** An advertiser's postings with a number above `after`, up to `through`. */
export interface PostingRange {
  readonly advertiserId: Id;
  readonly after: number;
  readonly through: number;
}

/** Divides the ranges into steps of `size` postings. An advertiser is in a step at most once. */
export function* stepsOf(ranges: readonly PostingRange[], size: number): Iterable<PostingRange[]> {
  let step: PostingRange[] = [];
  let room = size;
  for (const range of ranges) {
    for (let after = range.after; after < range.through;) {
      const through = Math.min(range.through, after + room);
      step.push({ advertiserId: range.advertiserId, after, through });
      room -= through - after;
      after = through;
      if (room > 0) continue;
      yield step;
      step = [];
      room = size;
    }
  }
  if (step.length > 0) yield step;
}
