import type { Id, Page, PageRequest } from '@adtill/kernel';
import type { Reversal } from '../domain/reversal';
import type { ReversedUsage } from '../domain/reversed-usage';
import type { Selection } from '../domain/selection';

export abstract class ReversalStore {
  abstract add(reversal: Reversal): Promise<void>;
  abstract findByReference(advertiserId: Id, reference: string): Promise<Reversal | null>;
  abstract findForEvent(advertiserId: Id, eventId: string): Promise<Reversal | null>;
  abstract list(
    advertiserId: Id,
    reference: string | null,
    page: PageRequest<Id>,
  ): Promise<Page<Reversal>>;
  abstract unknownEvents(advertiserId: Id, eventIds: readonly string[]): Promise<string[]>;
  /** Marks the selected events that are not yet reversed, and applies `EFFECT_ON_TOTALS`. */
  abstract reverseEvents(
    advertiserId: Id,
    selection: Selection,
    reversalId: Id,
  ): Promise<ReversedUsage[]>;
}
