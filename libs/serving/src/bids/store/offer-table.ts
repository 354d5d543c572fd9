import type { Listing } from '@adtill/catalog';
import { entryOf, fromDecimal, optional, required, type Id, type Money } from '@adtill/kernel';
import type { Offer } from '../domain/offer';
import { ListingRecords } from './listing-records';
import { ListingShard } from './listing-shard';

/** Many small tables, so that growing one takes a millisecond and little memory. */
const SHARD_BITS = 8;
const NO_CAMPAIGNS: readonly number[] = [];

/** Gives ids the small numbers by which records name them. */
class Numbering {
  readonly ids: Id[] = [];
  private readonly numbers = new Map<Id, number>();

  numberOf(id: Id): number {
    return entryOf(this.numbers, id, () => this.ids.push(id) - 1);
  }

  idOf(number: number): Id {
    return required(this.ids[number], 'a numbered id');
  }
}

/** Few offers win, so the address is decoded only when it is asked for. */
class StoredOffer implements Offer {
  constructor(
    readonly itemPlace: number,
    readonly advertiserId: Id,
    readonly campaignId: Id,
    readonly campaignNumber: number,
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
  /** Campaigns' numbers, by the advertiser's. */
  private readonly allItems = new Map<number, readonly number[]>();
  /** Means nothing. It keeps the compiler from dropping the reads of `prefetch`. */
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
    shard.add(hash, { advertiser, item, landingUrl, bids: numbered });
  }

  putAllItems(advertiserId: Id, campaignIds: readonly Id[]): void {
    const numbers = campaignIds.map((id) => this.campaigns.numberOf(id));
    this.allItems.set(this.advertisers.numberOf(advertiserId), numbers);
  }

  offersOn(items: readonly string[]): Offer[] {
    const hashes = items.map(hashOf);
    this.prefetch(hashes);
    const offers: Offer[] = [];
    items.forEach((item, place) => {
      const hash = hashes[place] ?? 0;
      const shard = this.shardOf(hash);
      if (!shard) return;
      for (let slot = shard.find(hash, item); slot >= 0; slot = shard.find(hash, item, slot + 1))
        this.addOffers(offers, place, shard.records, shard.recordAt(slot));
    });
    return offers;
  }

  private shardOf(hash: number): ListingShard | undefined {
    return this.shards[hash >>> (32 - SHARD_BITS)];
  }

  /** Each slot and record is a wait for main memory. In loops this short, the waits overlap. */
  private prefetch(hashes: readonly number[]): void {
    const offsets = hashes.map((hash) => this.shardOf(hash)?.likelyRecordOf(hash) ?? 0);
    this.prefetched = hashes.reduce(
      (bits, hash, place) => bits ^ (this.shardOf(hash)?.records.touch(offsets[place] ?? 0) ?? 0),
      0,
    );
  }

  private addOffers(offers: Offer[], itemPlace: number, records: ListingRecords, at: number): void {
    const advertiser = records.advertiser(at);
    const advertiserId = this.advertisers.idOf(advertiser);
    const first = offers.length;
    for (let place = 0; place < records.bidCount(at); place++) {
      const campaign = records.campaign(at, place);
      const id = this.campaigns.idOf(campaign);
      const bid = records.bid(at, place);
      offers.push(new StoredOffer(itemPlace, advertiserId, id, campaign, bid, records, at));
    }
    for (const campaign of this.allItems.get(advertiser) ?? NO_CAMPAIGNS) {
      const id = this.campaigns.idOf(campaign);
      // A campaign that promotes all items can still have a bid of its own for some.
      if (!offers.slice(first).some((offer) => offer.campaignNumber === campaign))
        offers.push(new StoredOffer(itemPlace, advertiserId, id, campaign, null, records, at));
    }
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
