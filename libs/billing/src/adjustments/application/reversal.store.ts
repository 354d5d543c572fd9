import type { Id, Page, PageRequest } from '@adtill/kernel';
import type { ReversedUsage } from '../domain/reversed-usage';
import type { Reversal, Selection } from '../domain/reversal';

export abstract class ReversalStore {
  abstract add(reversal: Reversal): Promise<void>;
  abstract findByReference(advertiserId: Id, reference: string): Promise<Reversal | null>;
  abstract findForEvent(advertiserId: Id, eventId: string): Promise<Reversal | null>;
  abstract list(advertiserId: Id, page: PageRequest<Id>): Promise<Page<Reversal>>;
  abstract unknownEvents(advertiserId: Id, eventIds: readonly string[]): Promise<string[]>;
  /** Marks the selected events that were billed and are not yet reversed, and applies `EFFECT_ON_TOTALS`. */
  abstract reverseEvents(
    advertiserId: Id,
    selection: Selection,
    reversalId: Id,
  ): Promise<ReversedUsage[]>;
}
