import { compareScores, type Scored } from './score';

export interface Placed extends Scored {
  /** Among all bids, as they came. Tied bids take their turns in this order. */
  readonly place: number;
}

/**
 * Bids from the highest score down. An auction looks at only the first few of hundreds, so they are
 * kept in a heap and put in order as they are asked for.
 */
export class Ranking<Bid extends Placed> {
  private readonly ranked: Bid[] = [];
  private readonly heap: Bid[];

  constructor(
    bids: readonly Bid[],
    private readonly turnOf: (first: Bid) => number,
  ) {
    this.heap = [...bids];
    for (let node = (bids.length >> 1) - 1; node >= 0; node--) this.sink(node, this.heap[node]);
  }

  at(rank: number): Bid | undefined {
    while (rank >= this.ranked.length && this.heap[0]) this.rankAllLike(this.heap[0]);
    return this.ranked[rank];
  }

  private rankAllLike(best: Bid): void {
    const tied: Bid[] = [];
    while (this.heap[0] && compareScores(this.heap[0], best) === 0) {
      tied.push(this.heap[0]);
      const last = this.heap.pop();
      if (this.heap.length > 0) this.sink(0, last);
    }
    const [first = best] = tied.sort((a, b) => a.place - b.place);
    const turn = tied.length > 1 ? this.turnOf(first) % tied.length : 0;
    for (const bid of tied.slice(turn).concat(tied.slice(0, turn))) this.ranked.push(bid);
  }

  /** Puts `bid` at `node`, or as far below it as its score requires. */
  private sink(from: number, bid: Bid | undefined): void {
    if (!bid) return;
    const { heap } = this;
    let node = from;
    for (;;) {
      const [left, right] = [heap[2 * node + 1], heap[2 * node + 2]];
      const higher = left && right && compareScores(right, left) > 0 ? right : left;
      if (!higher || compareScores(higher, bid) <= 0) break;
      heap[node] = higher;
      node = 2 * node + (higher === left ? 1 : 2);
    }
    heap[node] = bid;
  }
}
