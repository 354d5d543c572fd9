import type { Match, TextSearch } from '@adtill/billing';
import type { Id } from '@adtill/kernel';

export interface CatalogMatch extends Match {
  readonly externalId: string | null;
}

/** Each gives its best matches first. */
export abstract class SearchStore {
  /** Also those in `orIds`, whatever their names. */
  abstract advertisers(
    search: TextSearch,
    orIds: readonly Id[],
    limit: number,
  ): Promise<CatalogMatch[]>;
  abstract campaigns(search: TextSearch, limit: number): Promise<CatalogMatch[]>;
}
