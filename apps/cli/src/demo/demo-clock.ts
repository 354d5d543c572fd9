import { Clock, DAY_MS } from '@adtill/kernel';

/** Runs at the speed of the real one, a number of days away from it. */
export class DemoClock implements Clock {
  /** 0 is today, and -1 yesterday. */
  day = 0;

  now(): Date {
    return new Date(Date.now() + this.day * DAY_MS);
  }
}
