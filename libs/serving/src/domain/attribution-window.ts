const DAY_MS = 86_400_000;

/** How long after a click a purchase is credited to it. No visitor's hash is kept for longer. */
export class AttributionWindow {
  readonly ms: number;

  constructor(days: number) {
    this.ms = days * DAY_MS;
  }

  /** Where the window that ends at `instant` begins. */
  startBefore(instant: Date): Date {
    return new Date(instant.getTime() - this.ms);
  }
}
