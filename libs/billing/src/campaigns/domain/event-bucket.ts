import { DAY_MS } from '@adtill/kernel';

const FULL_BUCKET_EVENTS = 32;
/** A bucket is read whole, so it must end even while the clock is behind its last event. */
const MOST_BUCKET_EVENTS = 10_000;

/**
 * Events of one campaign that were recorded one after another. The campaign's index finds them by
 * their bucket's start, and PostgreSQL stores equal keys once, which makes that index several
 * times smaller. A bucket ends before the next one starts.
 */
export interface EventBucket {
  readonly start: Date;
  readonly lastRecordedAt: Date;
  readonly events: number;
}

/** Instances' clocks differ, but an event is never recorded before the one that it follows. */
export function withEvent(bucket: EventBucket | null, now: Date): EventBucket {
  if (bucket === null) return { start: now, lastRecordedAt: now, events: 1 };
  const { start, lastRecordedAt, events } = bucket;
  const lastMs = lastRecordedAt.getTime();
  if (now.getTime() <= lastMs)
    return events < MOST_BUCKET_EVENTS
      ? { start, lastRecordedAt, events: events + 1 }
      : withEvent(null, new Date(lastMs + 1));
  return events >= FULL_BUCKET_EVENTS || now.getTime() - start.getTime() >= DAY_MS
    ? withEvent(null, now)
    : { start, lastRecordedAt: now, events: events + 1 };
}
