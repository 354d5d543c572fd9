import type { Id, Page, PageRequest } from '@adtill/kernel';
import type { OpeningItem } from '../domain/opening-item';

/** Reads the movements and invoices of which opening items are made. */
export abstract class OpeningItemStore {
  abstract find(advertiserId: Id, id: Id): Promise<OpeningItem | null>;

  /** Those with this invoice number in any letter case or, for null, the balances. Oldest first. */
  abstract findVersions(advertiserId: Id, number: string | null): Promise<OpeningItem[]>;

  abstract list(advertiserId: Id, page: PageRequest<Id>): Promise<Page<OpeningItem>>;
}
