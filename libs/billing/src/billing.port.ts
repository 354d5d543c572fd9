import { OutboxFeed, type Day, type Difference, type Id } from '@adtill/kernel';

export const DELIVERY_REASONS = [
  'archived',
  'paused',
  'not_started',
  'ended',
  'budget_total_exceeded',
  'budget_daily_exceeded',
  'out_of_funds',
] as const;

export interface AdvertiserFacts {
  readonly id: Id;
  readonly name: string;
  readonly country: string;
  readonly currency: string;
  readonly timeZone: string;
}

/** Amounts are decimal strings. */
export interface CampaignTerms {
  readonly campaignId: Id;
  readonly advertiserId: Id;
  readonly pricingModel: 'cpm' | 'cpc' | 'cpa';
  readonly status: 'active' | 'paused' | 'archived';
  readonly name: string;
  readonly rate: string;
  readonly budgetTotal: string | null;
  readonly budgetDaily: string | null;
  readonly startsOn: Day;
  readonly endsOn: Day | null;
  readonly pacing: 'asap' | 'even';
  readonly landingUrl: string | null;
  readonly purchaseOrder: string | null;
  readonly externalId: string | null;
}

export interface CampaignStanding {
  readonly campaignId: Id;
  readonly revision: number;
  readonly spendTotal: string;
  readonly spendToday: string;
  readonly absorbedTotal: string;
  /** Why the campaign may not run now; null if it may. */
  readonly stoppedBy: (typeof DELIVERY_REASONS)[number] | null;
}

export interface WriteOptions {
  readonly dryRun?: boolean;
}

/** Every write is all or nothing, and repeating it changes nothing. */
export abstract class BillingPort extends OutboxFeed {
  /** Opens an account for each new advertiser, and notes the name and country of the others. */
  abstract putAdvertisers(
    advertisers: readonly AdvertiserFacts[],
    options?: WriteOptions,
  ): Promise<void>;

  /** Refuses if any money has moved. */
  abstract removeAdvertiser(id: Id, options?: WriteOptions): Promise<void>;

  /** Terms that differ from the present ones become a new revision. Answers in the order asked. */
  abstract putTerms(
    terms: readonly CampaignTerms[],
    options?: WriteOptions,
  ): Promise<CampaignStanding[]>;

  /** Refuses if the campaign has events. */
  abstract removeCampaign(id: Id, options?: WriteOptions): Promise<void>;

  /** Leaves out ids that billing has never known. */
  abstract getStandings(campaignIds: readonly Id[]): Promise<CampaignStanding[]>;

  /** The present terms of campaigns that are not deleted, in id order. */
  abstract listTerms(page: { after: Id | null; limit: number }): Promise<CampaignTerms[]>;

  /** Works every total out again from events and postings. */
  abstract verify(): Promise<Difference[]>;
}
