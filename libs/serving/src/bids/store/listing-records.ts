import type { Money } from '@adtill/kernel';

/** One advertiser's item, with numbers in place of ids. */
export interface NumberedListing {
  readonly advertiser: number;
  readonly item: string;
  readonly landingUrl: string;
  readonly bids: readonly { readonly campaign: number; readonly bid: Money | null }[];
}

// A record is this header, the item in UTF-16, the bids, and the address in UTF-8.
const SIZE = 0;
const ADVERTISER = 4;
const ITEM_LENGTH = 8;
const BID_COUNT = 10;
const HEADER_BYTES = 12;
// A bid is the campaign's number and an amount.
const AMOUNT = 4;
const BID_BYTES = 12;
const AT_THE_RATE = -1n;

export function sizeOf({ item, bids, landingUrl }: NumberedListing): number {
  return HEADER_BYTES + 2 * item.length + BID_BYTES * bids.length + Buffer.byteLength(landingUrl);
}

/** Listings in one buffer, each known by its offset, which is never zero. None is ever changed. */
export class ListingRecords {
  private readonly bytes: Buffer;
  private readonly view: DataView;
  private end = 1;

  constructor(capacity: number) {
    this.bytes = Buffer.alloc(this.end + capacity);
    this.view = new DataView(this.bytes.buffer);
  }

  hasRoomFor(size: number): boolean {
    return this.end + size <= this.bytes.length;
  }

  append({ advertiser, item, bids, landingUrl }: NumberedListing): number {
    const { view, end: at } = this;
    view.setInt32(at + ADVERTISER, advertiser);
    view.setUint16(at + ITEM_LENGTH, item.length);
    view.setUint16(at + BID_COUNT, bids.length);
    for (let place = 0; place < item.length; place++)
      view.setUint16(at + HEADER_BYTES + 2 * place, item.charCodeAt(place));
    bids.forEach(({ campaign, bid }, place) => {
      view.setInt32(this.bidAt(at, place), campaign);
      view.setBigInt64(this.bidAt(at, place) + AMOUNT, bid ?? AT_THE_RATE);
    });
    const address = this.bidAt(at, bids.length);
    this.end = address + this.bytes.write(landingUrl, address);
    view.setInt32(at + SIZE, this.end - at);
    return at;
  }

  copy(source: ListingRecords, from: number): number {
    const at = this.end;
    this.end += source.bytes.copy(this.bytes, at, from, from + source.size(from));
    return at;
  }

  size(at: number): number {
    return this.view.getInt32(at + SIZE);
  }

  /** Reads a record's start and, roughly, its first bid, which brings both into the processor's cache. */
  touch(at: number): number {
    return (this.bytes[at] ?? 0) ^ (this.bytes[at + 4 * BID_BYTES] ?? 0);
  }

  isOf(at: number, item: string): boolean {
    if (this.view.getUint16(at + ITEM_LENGTH) !== item.length) return false;
    for (let place = 0; place < item.length; place++) {
      if (this.view.getUint16(at + HEADER_BYTES + 2 * place) !== item.charCodeAt(place))
        return false;
    }
    return true;
  }

  advertiser(at: number): number {
    return this.view.getInt32(at + ADVERTISER);
  }

  bidCount(at: number): number {
    return this.view.getUint16(at + BID_COUNT);
  }

  campaign(at: number, place: number): number {
    return this.view.getInt32(this.bidAt(at, place));
  }

  bid(at: number, place: number): Money | null {
    const amount = this.view.getBigInt64(this.bidAt(at, place) + AMOUNT);
    return amount === AT_THE_RATE ? null : amount;
  }

  landingUrl(at: number): string {
    return this.bytes.toString('utf8', this.bidAt(at, this.bidCount(at)), at + this.size(at));
  }

  private bidAt(at: number, place: number): number {
    return at + HEADER_BYTES + 2 * this.view.getUint16(at + ITEM_LENGTH) + BID_BYTES * place;
  }
}
