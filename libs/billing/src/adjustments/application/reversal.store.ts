import type { Id, Page, PageRequest } from '@adtill/kernel';
import type { Reversal } from '../domain/reversal';
import type { UnfinishedReversal } from '../domain/unfinished-reversal';

export interface ReversalProgress {
  readonly reversal: UnfinishedReversal;
  /** Marked so far. */
  readonly eventCount: number;
}

export interface Backlog {
  readonly count: number;
  /** When the oldest began. */
  readonly since: Date | null;
}

export abstract class ReversalStore {
  abstract add(reversal: Reversal): Promise<void>;
  abstract saveUnfinished(reversal: UnfinishedReversal, now: Date): Promise<void>;
  /** With the changes that it has kept. */
  abstract removeUnfinished(reversal: UnfinishedReversal): Promise<void>;
  abstract findByReference(
    advertiserId: Id,
    reference: string,
  ): Promise<Reversal | UnfinishedReversal | null>;
  /** Null until the reversal is booked. */
  abstract findForEvent(advertiserId: Id, eventId: string): Promise<Reversal | null>;
  abstract list(
    advertiserId: Id,
    reference: string | null,
    page: PageRequest<Id>,
  ): Promise<Page<Reversal>>;
  abstract listUnfinished(advertiserId: Id, page: PageRequest<Id>): Promise<Page<ReversalProgress>>;
  abstract hasUnfinished(advertiserId: Id): Promise<boolean>;
  /** The unfinished reversals of all advertisers that have taken no step since then. */
  abstract findStalled(since: Date): Promise<UnfinishedReversal[]>;
  /** The unfinished reversals of all advertisers. */
  abstract backlog(): Promise<Backlog>;
}
