import type { Listing } from '@adtill/catalog';
import { fromDecimal, optional, type Id, type Money } from '@adtill/kernel';
import { NO_OFFER, type Offer, type Rates } from '../domain/offer';
import type { ListingRecords } from './listing-records';
import { DEPENDS_ON_RATE, ListingShard } from './listing-shard';
import { Numbering } from './numbering';
import { RateTable } from './rate-table';

/** Many small tables, so that growing one takes a few milliseconds and little memory. */
const SHARD_BITS = 7;
const NO_CAMPAIGNS: readonly number[] = [];

/** Few offers win, so the address is decoded only when it is asked for. */
class StoredOffer implements Offer {
  constructor(
    readonly advertiserId: Id,
    readonly campaignId: Id,
    readonly bid: Money | null,
    private readonly records: ListingRecords,
    private readonly at: number,
  ) {}

  get landingUrl(): string {
    return this.records.landingUrl(this.at);
  }
}

/**
 * Every active item with its bids. They are kept as bytes, because a million objects would take
 * several times the memory, be slower to find, and lengthen every full garbage collection.
 */
export class OfferTable {
  private readonly shards: ListingShard[] = [];
  private readonly advertisers = new Numbering();
  private readonly campaigns = new Numbering();
  private readonly rates = new RateTable(this.campaigns);
  /** Campaigns' numbers, by the advertiser's. */
  private readonly allItems = new Map<number, readonly number[]>();
  /** Nothing uses it. Storing to it keeps the compiler from dropping the reads of `prefetch`. */
  prefetched = 0;

  get isUnused(): boolean {
    return this.shards.length === 0;
  }

  putListing({ advertiserId, item, landingUrl, bids }: Listing): void {
    const hash = hashOf(item);
    const shard = (this.shards[hash >>> (32 - SHARD_BITS)] ??= new ListingShard());
    const advertiser = this.advertisers.numberOf(advertiserId);
    shard.remove(hash, item, advertiser);
    if (landingUrl === null) return;
    const numbered = bids.map(([campaignId, bid]) => ({
      campaign: this.campaigns.numberOf(campaignId),
      bid: optional(bid, fromDecimal),
    }));
    shard.add(hash, advertiser, { item, landingUrl, bids: numbered });
  }

  putAllItems(advertiserId: Id, campaignIds: readonly Id[]): void {
    const numbers = campaignIds.map((id) => this.campaigns.numberOf(id));
    const advertiser = this.advertisers.numberOf(advertiserId);
    if (numbers.length > 0) this.allItems.set(advertiser, numbers);
    else this.allItems.delete(advertiser);
  }

  offersOn(item: string): Offer[] {
    const hash = hashOf(item);
    const shard = this.shardOf(hash);
    const offers: Offer[] = [];
    if (!shard) return offers;
    for (let slot = shard.find(hash, item); slot >= 0; slot = shard.find(hash, item, slot + 1))
      this.addOffers(offers, shard, slot);
    return offers;
  }

  /** Items are not compared, only their hashes. Another item's bid can only make an answer higher. */
  highestBidsOn(items: readonly string[], rates: Rates): number[] {
    const hashes = items.map(hashOf);
    this.prefetch(hashes);
    return hashes.map((hash) => this.highestBidOn(hash, rates));
  }

  private shardOf(hash: number): ListingShard | undefined {
    return this.shards[hash >>> (32 - SHARD_BITS)];
  }

  /** Each slot is a wait for main memory. In a loop this short, the waits overlap. */
  private prefetch(hashes: readonly number[]): void {
    let bits = 0;
    for (const hash of hashes) bits ^= this.shardOf(hash)?.touch(hash) ?? 0;
    this.prefetched = bits;
  }

  private highestBidOn(hash: number, rates: Rates): number {
    const shard = this.shardOf(hash);
    let highest = NO_OFFER;
    if (!shard) return highest;
    for (let slot = shard.findHash(hash); slot >= 0; slot = shard.findHash(hash, slot + 1)) {
      let bid = shard.highestBidAt(slot);
      if (bid === DEPENDS_ON_RATE)
        bid = this.highestBidIn(shard.records, shard.recordAt(slot), rates);
      highest = Math.max(highest, bid);
      for (const campaign of this.allItems.get(shard.advertiserAt(slot)) ?? NO_CAMPAIGNS)
        highest = Math.max(highest, this.rates.rateOf(campaign, rates));
    }
    return highest;
  }

  private highestBidIn(records: ListingRecords, at: number, rates: Rates): number {
    let highest = NO_OFFER;
    for (let place = 0; place < records.bidCount(at); place++) {
      const bid = records.bid(at, place);
      highest = Math.max(
        highest,
        bid === null ? this.rates.rateOf(records.campaign(at, place), rates) : Number(bid),
      );
    }
    return highest;
  }

  private addOffers(offers: Offer[], shard: ListingShard, slot: number): void {
    const [records, at, advertiser] = [
      shard.records,
      shard.recordAt(slot),
      shard.advertiserAt(slot),
    ];
    const advertiserId = this.advertisers.idOf(advertiser);
    const add = (campaign: number, bid: Money | null): number =>
      offers.push(new StoredOffer(advertiserId, this.campaigns.idOf(campaign), bid, records, at));
    const withOwnBid: number[] = [];
    for (let place = 0; place < records.bidCount(at); place++) {
      const campaign = records.campaign(at, place);
      withOwnBid.push(campaign);
      add(campaign, records.bid(at, place));
    }
    // A campaign that promotes all items can still have a bid of its own for some.
    for (const campaign of this.allItems.get(advertiser) ?? NO_CAMPAIGNS)
      if (!withOwnBid.includes(campaign)) add(campaign, null);
  }
}

/** FNV-1a, then mixed, because ids often differ only in their last digits. */
function hashOf(item: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let place = 0; place < item.length; place++)
    hash = Math.imul(hash ^ item.charCodeAt(place), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return hash ^ (hash >>> 13);
}
