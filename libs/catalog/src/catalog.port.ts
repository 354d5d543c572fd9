import type { Difference, Id } from '@adtill/kernel';

export interface AdvertiserSummary {
  readonly id: Id;
  readonly name: string;
}

export abstract class CatalogPort {
  /** Leaves out ids that name no advertiser. */
  abstract findAdvertisers(ids: readonly Id[]): Promise<AdvertiserSummary[]>;

  /** Compares every campaign's terms with those that billing charges by. */
  abstract verify(): Promise<Difference[]>;
}
