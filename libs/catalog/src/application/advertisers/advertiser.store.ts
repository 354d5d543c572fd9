import type { Id, Page, PageRequest } from '@adtill/kernel';
import type { Advertiser } from '../../domain/advertiser';

export interface AdvertiserFilter {
  readonly ids: readonly Id[] | null;
  readonly isSuspended: boolean | null;
  readonly externalId: string | null;
  /** Part of the name, external id or id. */
  readonly search: string | null;
  /** These match `search` too, by the legal names that billing keeps. */
  readonly legallyNamed?: readonly Id[];
}

export abstract class AdvertiserStore {
  abstract add(advertiser: Advertiser): Promise<void>;
  abstract findAll(ids: readonly Id[]): Promise<Advertiser[]>;

  abstract findByExternalId(externalIds: readonly string[]): Promise<Advertiser[]>;
  /** Also keeps them from being deleted until the transaction ends. */
  abstract holdAll(ids: readonly Id[], externalIds?: readonly string[]): Promise<Advertiser[]>;
  /** Also makes other changes to their items and bids wait. Lock any campaign before. */
  abstract lockItemsOf(ids: readonly Id[], externalIds?: readonly string[]): Promise<Advertiser[]>;
  /** Pass the rows of either lock through `BillingSync.reconcileAll` before changing them. */
  abstract lockAll(ids: readonly Id[]): Promise<Advertiser[]>;
  abstract lockByExternalId(externalIds: readonly string[]): Promise<Advertiser[]>;
  abstract list(filter: AdvertiserFilter, page: PageRequest<Id>): Promise<Page<Advertiser>>;
  /** Among `ids`, if given. */
  abstract countSuspended(ids: readonly Id[] | null): Promise<number>;
  abstract save(advertiser: Advertiser): Promise<void>;
  /** Refuses if the advertiser has campaigns. */
  abstract remove(id: Id): Promise<void>;
}
