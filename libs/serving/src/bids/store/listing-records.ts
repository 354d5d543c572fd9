import type { Money } from '@adtill/kernel';

/** One advertiser's item, with numbers in place of ids. */
export interface NumberedListing {
  readonly item: string;
  readonly landingUrl: string;
  readonly bids: readonly { readonly campaign: number; readonly bid: Money | null }[];
}

// A record is this header, the bids, the item in UTF-16, and the address in UTF-8.
const SIZE = 0;
const ITEM_LENGTH = 4;
const BID_COUNT = 6;
const HEADER_BYTES = 8;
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

  append({ item, bids, landingUrl }: NumberedListing): number {
    const { view, end: at } = this;
    view.setUint16(at + ITEM_LENGTH, item.length);
    view.setUint16(at + BID_COUNT, bids.length);
    bids.forEach(({ campaign, bid }, place) => {
      view.setInt32(bidAt(at, place), campaign);
      view.setBigInt64(bidAt(at, place) + AMOUNT, bid ?? AT_THE_RATE);
    });
    const itemAt = this.itemAt(at);
    for (let place = 0; place < item.length; place++)
      view.setUint16(itemAt + 2 * place, item.charCodeAt(place));
    const address = this.addressAt(at);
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

  isOf(at: number, item: string): boolean {
    if (this.view.getUint16(at + ITEM_LENGTH) !== item.length) return false;
    const itemAt = this.itemAt(at);
    for (let place = 0; place < item.length; place++) {
      if (this.view.getUint16(itemAt + 2 * place) !== item.charCodeAt(place)) return false;
    }
    return true;
  }

  bidCount(at: number): number {
    return this.view.getUint16(at + BID_COUNT);
  }

  campaign(at: number, place: number): number {
    return this.view.getInt32(bidAt(at, place));
  }

  bid(at: number, place: number): Money | null {
    const amount = this.view.getBigInt64(bidAt(at, place) + AMOUNT);
    return amount === AT_THE_RATE ? null : amount;
  }

  landingUrl(at: number): string {
    return this.bytes.toString('utf8', this.addressAt(at), at + this.size(at));
  }

  private itemAt(at: number): number {
    return bidAt(at, this.bidCount(at));
  }

  private addressAt(at: number): number {
    return this.itemAt(at) + 2 * this.view.getUint16(at + ITEM_LENGTH);
  }
}

function bidAt(at: number, place: number): number {
  return at + HEADER_BYTES + BID_BYTES * place;
}
