import {
  maySee,
  NotFoundError,
  type Caller,
  type Id,
  type Page,
  type PageRequest,
} from '@adtill/kernel';
import type { Campaign, Status, Transition } from '../../domain/campaign';

export interface CampaignFilter {
  readonly ids: readonly Id[] | null;
  readonly advertiserId: Id | null;
  readonly status: Status | null;
  /** Counts only if there is no `status`. */
  readonly withoutArchived?: boolean;
  readonly externalId: string | null;
  readonly updatedSince: Date | null;
  /** Part of the name, external id or id. */
  readonly search: string | null;
}

export const ALL_CAMPAIGNS: CampaignFilter = {
  ids: null,
  advertiserId: null,
  status: null,
  externalId: null,
  updatedSince: null,
  search: null,
};

export abstract class CampaignStore {
  abstract add(campaign: Campaign): Promise<void>;
  abstract find(id: Id): Promise<Campaign | null>;
  /** Pass the rows of either lock through `BillingSync.reconcileAll` before changing them. */
  abstract lockAll(ids: readonly Id[]): Promise<Campaign[]>;
  abstract lockByExternalId(externalIds: readonly string[]): Promise<Campaign[]>;
  abstract list(filter: CampaignFilter, page: PageRequest<Id>): Promise<Page<Campaign>>;
  abstract listIds(filter: CampaignFilter, page: PageRequest<Id>): Promise<Page<Id>>;
  /** Those that are not archived. It takes the lock of `AdvertiserStore.lockItemsOf`. */
  abstract countWithAllItems(advertiserId: Id): Promise<number>;
  abstract save(campaign: Campaign): Promise<void>;
  /** One compare-and-swap. Null if there is no such campaign in a status that it can start from. */
  abstract changeStatus(id: Id, transition: Transition, now: Date): Promise<Campaign | null>;
  abstract remove(id: Id): Promise<void>;

  /**
   * An advertiser-scoped caller is told that another advertiser's campaign does not exist. A
   * `@Transactional()` method that takes the result first waits in that advertiser's queue.
   */
  async getFor(caller: Caller, id: Id): Promise<Campaign> {
    const campaign = await this.find(id);
    if (!campaign || !maySee(caller, campaign.advertiserId)) throw new NotFoundError('campaign');
    return campaign;
  }
}
