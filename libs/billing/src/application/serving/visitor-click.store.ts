import type { Id } from '@adtill/kernel';

export interface VisitorClick {
  readonly fingerprint: string;
  readonly advertiserId: Id;
  readonly eventId: string;
  readonly clickedAt: Date;
}

export abstract class VisitorClickStore {
  /**
   * Notes the click and says true, unless its event is already recorded or another event has had
   * this fingerprint less than the visitor window before or after it. Of several at once, one wins.
   */
  abstract claim(click: VisitorClick): Promise<boolean>;
  abstract removeUpTo(instant: Date): Promise<void>;
}
