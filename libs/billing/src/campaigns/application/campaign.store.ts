import { InvalidError, type Day, type Id, type Money, type PricingModel } from '@adtill/kernel';
import type { Campaign } from '../domain/campaign';
import type { CampaignOwner } from '../domain/campaign-owner';
import type { ExternalIdHistory } from '../domain/external-id-history';
import type { Revision } from '../domain/terms';

/** What to load of a campaign. Its history grows without end, so it is never loaded whole. */
export interface CampaignNeed {
  readonly id: Id;
  /** The days whose spend is needed; at least one. */
  readonly days: Iterable<Day>;
  /** Moments whose terms are needed, with the highest budgets since. The present terms always come. */
  readonly instants: readonly Date[];
  /** Revisions that are needed by their numbers. */
  readonly revisions?: readonly number[];
}

export abstract class CampaignStore {
  /** Each known campaign's advertiser, which never changes. */
  abstract ownersOf(campaignIds: Iterable<Id>): Promise<Map<Id, Id>>;
  /** Leaves out an external id unless a campaign that is not deleted has it in its present terms. */
  abstract historiesOf(externalIds: readonly string[]): Promise<Map<string, ExternalIdHistory>>;
  abstract load(needs: readonly CampaignNeed[]): Promise<Campaign[]>;
  /** The campaigns that are not deleted, in id order, with only their present terms. */
  abstract list(after: Id | null, limit: number): Promise<Campaign[]>;
  abstract getRevision(
    campaignId: Id,
    number: number,
  ): Promise<{ pricingModel: PricingModel; revision: Revision }>;
  /** Stores the present revision, and the campaign itself if it is new. */
  abstract addRevision(campaign: Campaign): Promise<void>;
  /** Copies the account's suspension, or its end, into a new revision of each of its campaigns. */
  abstract followSuspension(account: CampaignOwner, now: Date): Promise<void>;
  /** Whether the advertiser has a campaign that is not deleted. */
  abstract existFor(advertiserId: Id): Promise<boolean>;
  /**
   * True if the advertiser has campaigns that could run and cost money, but `funds` are too little
   * to buy one unit of any of them.
   */
  abstract areShortOfFunds(advertiserId: Id, today: Day, funds: Money): Promise<boolean>;
  abstract hasEvents(campaignId: Id): Promise<boolean>;
  abstract markDeleted(campaignId: Id): Promise<void>;

  /** Loads the campaign that a request names in `campaign_id`, and refuses another advertiser's. */
  async getNamedFor(account: CampaignOwner, id: Id, day: Day): Promise<Campaign> {
    const [campaign] = await this.load([{ id, days: [day], instants: [] }]);
    if (campaign?.advertiserId !== account.id || campaign.deleted) {
      throw InvalidError.field('campaign_id', 'names no campaign of this advertiser');
    }
    return campaign;
  }
}
