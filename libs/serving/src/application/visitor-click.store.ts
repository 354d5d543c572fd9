export interface VisitorClick {
  readonly fingerprint: string;
  readonly eventId: string;
  readonly clickedAt: Date;
}

export abstract class VisitorClickStore {
  /**
   * Notes each click, and gives the id under which to charge it; null if it need not be charged.
   * Of the clicks that have one fingerprint within the visitor window, the first to claim counts.
   * A crash may have lost that one's event, so the others get its id until it is known to be
   * recorded. Billing charges an id once.
   */
  abstract claim(clicks: readonly VisitorClick[]): Promise<(string | null)[]>;
  /** Undoes this click's claim, if it holds one. */
  abstract release(fingerprint: string, eventId: string): Promise<void>;
  /** Spares billing the repeats of this click. Only this instance remembers it. */
  abstract noteRecorded(eventId: string): void;
  abstract removeUpTo(instant: Date, stopping: AbortSignal): Promise<void>;
}
