import { required, type Day } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import type { InvoiceKind, PlaceInSeries } from '../domain/invoice';
import { followingNumbers, numberAt, seriesOf, type Numbered } from '../domain/numbering';
import { requireSeller } from '../domain/seller';
import { InvoiceStore } from './invoice.store';
import { SellerStore } from './seller.store';

/** A number follows the last one stored, so a transaction that fails leaves no gap. */
@Injectable()
export class InvoiceNumbers {
  constructor(
    private readonly invoices: InvoiceStore,
    private readonly sellers: SellerStore,
  ) {}

  /** Locks the seller until the transaction ends. Store the document before you ask again. */
  async next(kind: InvoiceKind, issuedOn: Day): Promise<Numbered> {
    const [numbered] = await this.nextMany(kind, issuedOn, 1);
    return required(numbered, 'a number');
  }

  async nextMany(kind: InvoiceKind, issuedOn: Day, count: number): Promise<Numbered[]> {
    const seller = requireSeller(await this.sellers.lock());
    const series = seriesOf(kind, seller, issuedOn);
    const last = await this.invoices.lastNumbers(kind, series.year);
    const { counter, serial } = followingNumbers(kind, seller, last);
    const places = await this.firstFree({ ...series, serial }, count);
    return places.map((place, offset) => ({
      kind,
      counter: counter + offset,
      number: numberAt(place),
      place,
    }));
  }

  /** An earlier format or system may have given the same text. Passing over it leaves no number unused. */
  private async firstFree(from: PlaceInSeries, count: number): Promise<PlaceInSeries[]> {
    const free: PlaceInSeries[] = [];
    let { serial } = from;
    while (free.length < count) {
      const tried = Array.from({ length: count - free.length }, () => ({
        ...from,
        serial: serial++,
      }));
      const taken = await this.invoices.takenNumbers(tried.map(numberAt));
      free.push(...tried.filter((place) => !taken.includes(numberAt(place))));
    }
    return free;
  }
}
