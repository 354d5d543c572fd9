import type { Money, PricingModel } from '@adtill/kernel';
import type { Offer, Rates } from '../domain/offer';

/** This instance's copy of catalog's items, bids and rate card. A look-up never waits. */
export abstract class BidIndex {
  /** False until everything has been loaded once. */
  abstract readonly isReady: boolean;

  /** True as long as it has never held an item. */
  abstract readonly isUnused: boolean;

  /** One for each campaign that promotes an item and is not archived, in any currency and model. */
  abstract offersOn(item: string): readonly Offer[];

  /** For each item, an amount that none of its offers is above, or `NO_OFFER`. It is far quicker. */
  abstract highestBidsOn(items: readonly string[], rates: Rates): number[];

  /** Null where the rate card has none. */
  abstract floorOf(currency: string, pricingModel: PricingModel): Money | null;

  /** Takes in everything that catalog had committed before the call. */
  abstract catchUp(stopping?: AbortSignal): Promise<void>;
}
