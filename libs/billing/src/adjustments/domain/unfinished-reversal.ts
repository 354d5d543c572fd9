import type { Author, Day, Id } from '@adtill/kernel';
import type { Reversal, ReversalRequest } from './reversal';

/** A place among a campaign's events, which are read by day and then by bucket. */
export interface Position {
  readonly day: Day;
  readonly bucketStart: Date;
}

/** A reversal whose events are being marked. It is stored from its first step until it is booked. */
export interface UnfinishedReversal extends ReversalRequest {
  readonly id: Id;
  readonly advertiserId: Id;
  /** The job that finishes it after a crash acts in this name. */
  readonly author: Author;
  readonly startedAt: Date;
  /** A period leaves out events that are recorded later. Null for listed events, or if its campaign has none. */
  readonly recordedThrough: Date | null;
  /** A period's events are marked up to here. */
  readonly position: Position | null;
}

export function isBooked(reversal: Reversal | UnfinishedReversal): reversal is Reversal {
  return 'createdAt' in reversal;
}
