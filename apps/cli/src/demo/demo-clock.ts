import { Clock } from '@adtill/kernel';

export const DAY_MS = 86_400_000;

/** Runs at the speed of the real one, a number of days away from it. */
export class DemoClock implements Clock {
  /** 0 is today, and -1 yesterday. */
  day = 0;

  now(): Date {
    return new Date(Date.now() + this.day * DAY_MS);
  }
}
