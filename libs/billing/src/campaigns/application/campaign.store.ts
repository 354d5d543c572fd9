import { InvalidError, type Day, type Id, type Money, type PricingModel } from '@adtill/kernel';
import type { Campaign } from '../domain/campaign';
import type { CampaignOwner } from '../domain/campaign-owner';
import type { ExternalIdHistory } from '../domain/external-id-history';
import type { Revision } from '../domain/terms';

/** A campaign's past grows without end, so each reader says which parts of it are needed. */
export interface CampaignNeed {
  readonly id: Id;
  /** The days whose spend is needed; at least one. */
  readonly days: Iterable<Day>;
  /** The moments whose terms are needed, besides the present ones, with the highest budgets since. */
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
  /** Those that are not deleted, in id order, with their present terms alone. */
  abstract list(after: Id | null, limit: number): Promise<Campaign[]>;
  abstract getRevision(
    campaignId: Id,
    number: number,
  ): Promise<{ pricingModel: PricingModel; revision: Revision }>;
  /** Stores the present revision, and the campaign itself if it is new. */
  abstract addRevision(campaign: Campaign): Promise<void>;
  /** Adds a revision to each of the account's campaigns that does not yet show how it is suspended. */
  abstract followSuspension(account: CampaignOwner, now: Date): Promise<void>;
  /** Whether the advertiser has any that are not deleted. */
  abstract existFor(advertiserId: Id): Promise<boolean>;
  /**
   * Whether the advertiser has paid campaigns that are on schedule and within their total budgets,
   * and `funds` cover one unit of none of them.
   */
  abstract areShortOfFunds(advertiserId: Id, today: Day, funds: Money): Promise<boolean>;
  abstract hasEvents(campaignId: Id): Promise<boolean>;
  abstract markDeleted(campaignId: Id): Promise<void>;

  /** The campaign that a request about this account names in `campaign_id`. */
  async getNamedFor(account: CampaignOwner, id: Id, day: Day): Promise<Campaign> {
    const [campaign] = await this.load([{ id, days: [day], instants: [] }]);
    if (campaign?.advertiserId !== account.id || campaign.deleted) {
      throw InvalidError.field('campaign_id', 'names no campaign of this advertiser');
    }
    return campaign;
  }
}
