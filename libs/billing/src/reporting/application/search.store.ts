import type { Id } from '@adtill/kernel';
import type { InvoiceKind } from '../../invoicing/domain/invoice';
import type { LegalName, Match, TextSearch } from '../../search.port';

export abstract class SearchStore {
  abstract legalNames(search: TextSearch): Promise<LegalName[]>;
  abstract documents(kind: InvoiceKind, search: TextSearch, limit: number): Promise<Match[]>;
  /** Those with one of the ids, of any advertiser unless one is given. */
  abstract events(ids: readonly string[], advertiserId: Id | null, limit: number): Promise<Match[]>;
}
