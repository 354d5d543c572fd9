import { DAY_MS } from '@adtill/kernel';

const FULL_BUCKET_EVENTS = 32;

/**
 * Events of one campaign that were recorded one after another. The campaign's index finds them by
 * their bucket's start, and PostgreSQL stores equal keys once, which makes that index an eighth
 * of the size. A bucket ends before the next one starts.
 */
export interface EventBucket {
  readonly start: Date;
  readonly lastRecordedAt: Date;
  /** Counts no further than a full bucket. */
  readonly events: number;
}

/** Instances' clocks differ, but an event is never recorded before the one that it follows. */
export function withEvent(bucket: EventBucket | null, now: Date): EventBucket {
  if (bucket === null) return { start: now, lastRecordedAt: now, events: 1 };
  const { start, lastRecordedAt, events } = bucket;
  const isFull = events === FULL_BUCKET_EVENTS;
  if (now.getTime() <= lastRecordedAt.getTime())
    return isFull ? bucket : { start, lastRecordedAt, events: events + 1 };
  return isFull || now.getTime() - start.getTime() >= DAY_MS
    ? withEvent(null, now)
    : { start, lastRecordedAt: now, events: events + 1 };
}
