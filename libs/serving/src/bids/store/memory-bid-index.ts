import { CatalogPort, type BidPage } from '@adtill/catalog';
import { fromDecimal, type Money, type PricingModel } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { BidIndex } from '../application/bid-index';
import { NO_OFFER, type Offer, type Rates } from '../domain/offer';
import { OfferTable } from './offer-table';

@Injectable()
export class MemoryBidIndex implements BidIndex {
  private offers: OfferTable | null = null;
  /** The table that pages go into. It differs from `offers` until a load from the start is done. */
  private filling = new OfferTable();
  private floors: readonly (Omit<BidPage['floors'][number], 'rate'> & { rate: Money })[] = [];
  private cursor: string | null = null;
  private lastRun: Promise<unknown> = Promise.resolve();

  constructor(private readonly catalog: CatalogPort) {}

  get isReady(): boolean {
    return this.offers !== null;
  }

  get isUnused(): boolean {
    return this.filling.isUnused && (this.offers?.isUnused ?? true);
  }

  offersOn(item: string): readonly Offer[] {
    return this.offers?.offersOn(item) ?? [];
  }

  highestBidsOn(items: readonly string[], rates: Rates): number[] {
    return this.offers?.highestBidsOn(items, rates) ?? items.map(() => NO_OFFER);
  }

  floorOf(currency: string, pricingModel: PricingModel): Money | null {
    const floor = this.floors.find(
      (each) => each.currency === currency && each.pricingModel === pricingModel,
    );
    return floor?.rate ?? null;
  }

  /** Runs take turns, or an older page could overwrite a newer one. */
  catchUp(stopping?: AbortSignal): Promise<void> {
    const run = this.lastRun.then(() => this.readAll(stopping));
    this.lastRun = run.catch(() => undefined);
    return run;
  }

  private async readAll(stopping?: AbortSignal): Promise<void> {
    let page: BidPage;
    do {
      stopping?.throwIfAborted();
      page = await this.catalog.readBids(this.cursor);
      this.apply(page);
    } while (page.hasMore);
    this.offers = this.filling;
  }

  private apply({ isFirst, listings, allItems, floors, cursor }: BidPage): void {
    if (isFirst) this.filling = new OfferTable();
    for (const listing of listings) this.filling.putListing(listing);
    for (const { advertiserId, campaignIds } of allItems)
      this.filling.putAllItems(advertiserId, campaignIds);
    this.floors = floors.map((floor) => ({ ...floor, rate: fromDecimal(floor.rate) }));
    this.cursor = cursor;
  }
}
