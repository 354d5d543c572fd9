import type { Clock } from '@adtill/kernel';

/** For a correction backwards up to this, the clock stands still. A larger one is a step. */
const MAX_STANDSTILL_MS = 1_000;

/**
 * Keeps another clock's time. Between readings it runs on the monotonic timer, so neither an outage
 * nor a step of the machine's clock disturbs it. Until the first, it gives the machine's time.
 */
export class FollowingClock implements Clock {
  /** What it showed when `performance.now()` was zero. */
  private originMs: number | null = null;
  private notBeforeMs = 0;

  now(): Date {
    return new Date(this.nowMs());
  }

  nowMs(): number {
    if (this.originMs === null) return Date.now();
    return Math.floor(Math.max(this.originMs + performance.now(), this.notBeforeMs));
  }

  /**
   * The other clock was read at some moment during the call. This one moves only as far as that
   * proves it wrong, so a slow answer does no harm.
   */
  async follow(readMs: () => Promise<number>): Promise<void> {
    const askedAt = performance.now();
    const otherMs = await readMs();
    const answeredAt = performance.now();
    const presentMs = this.originMs ?? Date.now() - answeredAt;
    // A reading is rounded down to the millisecond.
    const originMs = Math.min(Math.max(presentMs, otherMs - answeredAt), otherMs + 1 - askedAt);
    const shownMs = this.nowMs();
    const standsStill = shownMs - (originMs + answeredAt) <= MAX_STANDSTILL_MS;
    this.notBeforeMs = standsStill ? shownMs : 0;
    this.originMs = originMs;
  }
}
