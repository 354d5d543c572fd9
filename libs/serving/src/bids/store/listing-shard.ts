import { NO_OFFER } from '../domain/offer';
import { ListingRecords, sizeOf, type NumberedListing } from './listing-records';

// A slot has all that most look-ups need, so that they wait for main memory only once.
const HASH = 0;
const RECORD = 1;
const ADVERTISER = 2;
const HIGHEST_BID = 3;
const SLOT_WORDS = 4;

/** What a slot holds in place of a record's offset. A search goes on past one that was removed. */
const NEVER_USED = 0;
const REMOVED = -1;

/** In place of a slot's highest bid, if one of the bids is its campaign's rate. */
export const DEPENDS_ON_RATE = Infinity;
/** Makes up for the rounding to a 32-bit float. */
const ROUND_UP = 1 + 2 ** -23;

/**
 * A hash table with linear probing, from an item to the record of each advertiser that offers it.
 * When it is full it is built anew, which also drops what was removed.
 */
export class ListingShard {
  records = new ListingRecords(0);
  private words = new Int32Array(SLOT_WORDS);
  private floats = new Float32Array(this.words.buffer);
  private mask = 0;
  private usedSlots = 0;

  /** The next slot with a record of this hash, or -1. To go on, pass the slot after it as `from`. */
  findHash(hash: number, from = hash): number {
    for (let slot = from & this.mask; ; slot = (slot + 1) & this.mask) {
      const at = this.recordAt(slot);
      if (at === NEVER_USED) return -1;
      if (at !== REMOVED && this.word(slot, HASH) === hash) return slot;
    }
  }

  /** Like `findHash`, but passes over other items with the same hash. */
  find(hash: number, item: string, from = hash): number {
    let slot = this.findHash(hash, from);
    while (slot >= 0 && !this.records.isOf(this.recordAt(slot), item))
      slot = this.findHash(hash, slot + 1);
    return slot;
  }

  /** Brings the slots at which a search for this hash begins into the processor's cache. */
  touch(hash: number): number {
    return this.recordAt(hash & this.mask) ^ this.recordAt((hash + 1) & this.mask);
  }

  recordAt(slot: number): number {
    return this.word(slot, RECORD);
  }

  advertiserAt(slot: number): number {
    return this.word(slot, ADVERTISER);
  }

  /** No lower than any of the record's bids. */
  highestBidAt(slot: number): number {
    return this.floats[SLOT_WORDS * slot + HIGHEST_BID] ?? NO_OFFER;
  }

  remove(hash: number, item: string, advertiser: number): void {
    for (let slot = this.find(hash, item); slot >= 0; slot = this.find(hash, item, slot + 1)) {
      if (this.advertiserAt(slot) === advertiser) this.words[SLOT_WORDS * slot + RECORD] = REMOVED;
    }
  }

  add(hash: number, advertiser: number, listing: NumberedListing): void {
    const bytes = sizeOf(listing);
    if (!this.records.hasRoomFor(bytes) || 2 * this.usedSlots >= this.mask) this.rebuild(bytes);
    const bids = listing.bids.map(({ bid }) => Number(bid ?? DEPENDS_ON_RATE));
    const start = this.occupy(hash, this.records.append(listing));
    this.words[start + ADVERTISER] = advertiser;
    this.floats[start + HIGHEST_BID] = Math.max(NO_OFFER, ...bids) * ROUND_UP;
  }

  private word(slot: number, field: number): number {
    return this.words[SLOT_WORDS * slot + field] ?? 0;
  }

  /** Gives the place of the slot's first word. */
  private occupy(hash: number, at: number): number {
    let slot = hash & this.mask;
    while (this.recordAt(slot) !== NEVER_USED) slot = (slot + 1) & this.mask;
    const start = SLOT_WORDS * slot;
    this.words[start + HASH] = hash;
    this.words[start + RECORD] = at;
    this.usedSlots++;
    return start;
  }

  /** Leaves room for half as much again. The old records stay whole for offers that are in use. */
  private rebuild(extraBytes: number): void {
    const { words, records } = this;
    const live: number[] = [];
    let bytes = extraBytes;
    for (let slot = 0; slot <= this.mask; slot++) {
      const at = this.recordAt(slot);
      if (at === NEVER_USED || at === REMOVED) continue;
      live.push(SLOT_WORDS * slot);
      bytes += records.size(at);
    }
    const slotCount = 2 ** Math.ceil(Math.log2(3 * (live.length + 2)));
    this.words = new Int32Array(SLOT_WORDS * slotCount);
    this.floats = new Float32Array(this.words.buffer);
    this.mask = slotCount - 1;
    this.usedSlots = 0;
    this.records = new ListingRecords(Math.ceil(1.5 * bytes));
    for (const from of live) {
      const at = this.records.copy(records, words[from + RECORD] ?? 0);
      const start = this.occupy(words[from + HASH] ?? 0, at);
      for (const field of [ADVERTISER, HIGHEST_BID])
        this.words[start + field] = words[from + field] ?? 0;
    }
  }
}
