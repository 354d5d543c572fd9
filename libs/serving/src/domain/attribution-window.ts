import { DAY_MS } from '@adtill/kernel';

/** How long after a click a purchase is credited to it. No visitor's hash is kept for longer. */
export class AttributionWindow {
  readonly ms: number;

  constructor(days: number) {
    this.ms = days * DAY_MS;
  }

  /** Whether `instant` is in the window that ends at `end`, counting both ends. */
  covers(instant: Date, end: Date): boolean {
    return instant <= end && instant >= this.startBefore(end);
  }

  /** Where the window that ends at `instant` begins. */
  startBefore(instant: Date): Date {
    return new Date(instant.getTime() - this.ms);
  }
}
