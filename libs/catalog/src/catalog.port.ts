import type { Difference, Id, PricingModel } from '@adtill/kernel';

export interface AdvertiserSummary {
  readonly id: Id;
  readonly name: string;
}

/** One advertiser's item as it is now. */
export interface Listing {
  readonly advertiserId: Id;
  readonly item: string;
  /** Null if the item is inactive or gone. */
  readonly landingUrl: string | null;
  /** Of the unarchived campaigns that list it. Null stands for the campaign's rate. */
  readonly bids: readonly (readonly [campaignId: Id, bid: string | null])[];
}

/** Each entry replaces what the reader had for the same item or advertiser. */
export interface BidPage {
  /** The feed begins here, so whatever the reader had before is void. */
  readonly isFirst: boolean;
  readonly listings: readonly Listing[];
  /** An advertiser's unarchived campaigns that promote all of its items. */
  readonly allItems: readonly { readonly advertiserId: Id; readonly campaignIds: readonly Id[] }[];
  /** The whole rate card. */
  readonly floors: readonly {
    readonly currency: string;
    readonly pricingModel: PricingModel;
    readonly rate: string;
  }[];
  readonly cursor: string;
  /** If false, the reader now has all that was committed before it asked for this page. */
  readonly hasMore: boolean;
}

export abstract class CatalogPort {
  /** Leaves out ids that name no advertiser. */
  abstract findAdvertisers(ids: readonly Id[]): Promise<AdvertiserSummary[]>;

  /** Gives all items and bids from a null cursor on, and then each change, however late it commits. */
  abstract readBids(cursor: string | null): Promise<BidPage>;

  /** The origins, such as "https://img.example.com", that items have their pictures on. */
  abstract listImageOrigins(limit: number): Promise<string[]>;

  /** Compares every campaign's terms with those that billing charges by. */
  abstract verify(): Promise<Difference[]>;
}
