import { required } from '@adtill/kernel';
import { compareScores, type Scored } from './score';

/**
 * Bids from the highest score down. An auction looks at only the first few of hundreds, so they are
 * kept in a heap and put in order as they are asked for.
 */
export class Ranking<Bid extends Scored> {
  private readonly ranked: Bid[] = [];
  /** Places in `bids`. Of two equal scores the earlier place comes first. */
  private readonly heap: number[];

  /** `turnOf` says how often the tie that begins with this bid has come up; it moves on by one each time. */
  constructor(
    private readonly bids: readonly Bid[],
    private readonly turnOf: (first: Bid) => number,
  ) {
    this.heap = bids.map((_, place) => place);
    for (let node = (bids.length >> 1) - 1; node >= 0; node--) this.sink(node);
  }

  at(place: number): Bid | undefined {
    while (place >= this.ranked.length && this.heap.length > 0) this.rankNextScore();
    return this.ranked[place];
  }

  private rankNextScore(): void {
    const first = this.pop();
    const tied = [first];
    while (this.heap.length > 0 && compareScores(this.bidAt(0), first) === 0) tied.push(this.pop());
    const turn = tied.length > 1 ? this.turnOf(first) % tied.length : 0;
    for (const bid of tied.slice(turn).concat(tied.slice(0, turn))) this.ranked.push(bid);
  }

  private pop(): Bid {
    const top = this.bidAt(0);
    this.swap(0, this.heap.length - 1);
    this.heap.pop();
    this.sink(0);
    return top;
  }

  private sink(from: number): void {
    const { length } = this.heap;
    for (let node = from, child = 2 * node + 1; child < length; child = 2 * node + 1) {
      if (child + 1 < length && this.precedes(child + 1, child)) child++;
      if (!this.precedes(child, node)) return;
      this.swap(node, child);
      node = child;
    }
  }

  private precedes(a: number, b: number): boolean {
    const order = compareScores(this.bidAt(a), this.bidAt(b));
    return order === 0 ? this.placeAt(a) < this.placeAt(b) : order > 0;
  }

  private swap(a: number, b: number): void {
    const place = this.placeAt(a);
    this.heap[a] = this.placeAt(b);
    this.heap[b] = place;
  }

  private bidAt(node: number): Bid {
    return required(this.bids[this.placeAt(node)], 'a bid');
  }

  private placeAt(node: number): number {
    return required(this.heap[node], 'a node of the heap');
  }
}
