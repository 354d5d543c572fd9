import type { Id } from '@adtill/kernel';

export interface VisitorClick {
  readonly fingerprint: string;
  readonly advertiserId: Id;
  readonly eventId: string;
  readonly clickedAt: Date;
}

export abstract class VisitorClickStore {
  /**
   * Notes the click, and gives the id under which to charge it; null if it must not be charged.
   * Of the clicks that have one fingerprint within the visitor window, the first to claim counts.
   * If that one's event is not recorded, as after a crash, the others are given its id.
   */
  abstract claim(click: VisitorClick): Promise<string | null>;
  abstract removeUpTo(instant: Date): Promise<void>;
}
