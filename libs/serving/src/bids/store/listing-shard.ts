import { ListingRecords, sizeOf, type NumberedListing } from './listing-records';

/** What a slot holds in place of a record's offset. A search goes on past one that was removed. */
const NEVER_USED = 0;
const REMOVED = -1;

/**
 * A hash table with linear probing, from an item to the record of each advertiser that offers it.
 * When it is full it is built anew, which also drops what was removed.
 */
export class ListingShard {
  records = new ListingRecords(0);
  /** Pairs of a hash and an offset, side by side so that one read from memory gets both. */
  private slots = new Int32Array(2);
  private mask = 0;
  private usedSlots = 0;

  /** The next slot with a record of the item, or -1. To go on, pass the slot after it as `from`. */
  find(hash: number, item: string, from = hash): number {
    for (let slot = from & this.mask; ; slot = (slot + 1) & this.mask) {
      const at = this.recordAt(slot);
      if (at === NEVER_USED) return -1;
      if (at !== REMOVED && this.slots[2 * slot] === hash && this.records.isOf(at, item))
        return slot;
    }
  }

  /** Where the record of an item with this hash is, unless two items share the hash or a slot. */
  likelyRecordOf(hash: number): number {
    return Math.max(this.recordAt(hash & this.mask), 0);
  }

  recordAt(slot: number): number {
    return this.slots[2 * slot + 1] ?? NEVER_USED;
  }

  remove(hash: number, item: string, advertiser: number): void {
    for (let slot = this.find(hash, item); slot >= 0; slot = this.find(hash, item, slot + 1)) {
      if (this.records.advertiser(this.recordAt(slot)) === advertiser)
        this.slots[2 * slot + 1] = REMOVED;
    }
  }

  add(hash: number, listing: NumberedListing): void {
    const bytes = sizeOf(listing);
    if (!this.records.hasRoomFor(bytes) || 2 * this.usedSlots >= this.mask) this.rebuild(bytes);
    this.occupy(hash, this.records.append(listing));
  }

  private occupy(hash: number, at: number): void {
    let slot = hash & this.mask;
    while (this.recordAt(slot) !== NEVER_USED) slot = (slot + 1) & this.mask;
    this.slots[2 * slot] = hash;
    this.slots[2 * slot + 1] = at;
    this.usedSlots++;
  }

  /** Leaves room for half as much again. The old records stay whole for offers that are in use. */
  private rebuild(extraBytes: number): void {
    const { slots, records } = this;
    const live: { hash: number; at: number }[] = [];
    let bytes = extraBytes;
    for (let slot = 0; slot <= this.mask; slot++) {
      const at = this.recordAt(slot);
      if (at === NEVER_USED || at === REMOVED) continue;
      live.push({ hash: slots[2 * slot] ?? 0, at });
      bytes += records.size(at);
    }
    const slotCount = 2 ** Math.ceil(Math.log2(3 * (live.length + 2)));
    this.slots = new Int32Array(2 * slotCount);
    this.mask = slotCount - 1;
    this.usedSlots = 0;
    this.records = new ListingRecords(Math.ceil(1.5 * bytes));
    for (const { hash, at } of live) this.occupy(hash, this.records.copy(records, at));
  }
}
