import type { Id, Page, PageRequest } from '@adtill/kernel';
import type { OpeningItem } from '../domain/opening-item';

/** Reads the movements and invoices of which opening items are made. */
export abstract class OpeningItemStore {
  abstract find(advertiserId: Id, id: Id): Promise<OpeningItem | null>;

  /**
   * Those with this invoice number or, for null, the balances, oldest first. Letter case and leading
   * zeros do not count, because a file that was saved again from a spreadsheet has lost its zeros.
   */
  abstract findVersions(advertiserId: Id, number: string | null): Promise<OpeningItem[]>;

  abstract list(advertiserId: Id, page: PageRequest<Id>): Promise<Page<OpeningItem>>;
}
