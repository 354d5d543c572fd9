import { compareScores, isSurelyAbove, type Scored } from './score';

/** After this many searches for the next best candidate, it is quicker to take all that are left. */
const MAX_SEARCHES = 32;

export interface Placed extends Scored {
  /** Of its candidate. Tied bids take their turns in this order. */
  readonly place: number;
}

export interface Candidates<Bid extends Placed> {
  /** For each, a score that none of its bids is above; -Infinity if it has none. */
  readonly highestScores: readonly number[];
  /** Asked once at most. */
  readonly bidsOn: (place: number) => readonly Bid[];
}

/** `bids` has a list for each candidate. */
export function alreadyFetched<Bid extends Placed>(bids: readonly Bid[][]): Candidates<Bid> {
  return {
    highestScores: bids.map((own) =>
      own.reduce((most, { score }) => Math.max(most, score), -Infinity),
    ),
    bidsOn: (place) => bids[place] ?? [],
  };
}

/**
 * Bids from the highest score down. An auction needs only the first few of hundreds, so a
 * candidate's bids are not fetched until one of them could be the next.
 */
export class Ranking<Bid extends Placed> {
  private readonly ranked: Bid[] = [];
  /** Fetched and not yet ranked, with the best last. */
  private readonly waiting: Bid[] = [];
  /** Of the candidates that have not been fetched. */
  private readonly scoresLeft: number[];
  private highestLeft = Infinity;
  private searches = 0;

  constructor(
    private readonly candidates: Candidates<Bid>,
    private readonly turnOf: (first: Bid) => number,
  ) {
    this.scoresLeft = candidates.highestScores.slice();
  }

  at(rank: number): Bid | undefined {
    while (rank >= this.ranked.length) {
      const best = this.waiting.at(-1);
      if (best && isSurelyAbove(best.score, this.highestLeft)) this.rankAllLike(best);
      else if (this.highestLeft === -Infinity) break;
      else this.fetchFrom(++this.searches > MAX_SEARCHES ? 0 : this.highestLeft);
    }
    return this.ranked[rank];
  }

  private fetchFrom(lowestScore: number): void {
    const { scoresLeft, waiting } = this;
    let highest = -Infinity;
    for (let place = 0; place < scoresLeft.length; place++) {
      const score = scoresLeft[place] ?? -Infinity;
      if (score >= lowestScore) {
        waiting.push(...this.candidates.bidsOn(place));
        scoresLeft[place] = -Infinity;
      } else if (score > highest) highest = score;
    }
    this.highestLeft = highest;
    waiting.sort((a, b) => compareScores(a, b) || a.place - b.place);
  }

  private rankAllLike(best: Bid): void {
    const { waiting } = this;
    const tied = waiting.splice(waiting.findLastIndex((bid) => compareScores(bid, best) < 0) + 1);
    const turn = tied.length > 1 ? this.turnOf(tied[0] ?? best) % tied.length : 0;
    for (const bid of tied.slice(turn).concat(tied.slice(0, turn))) this.ranked.push(bid);
  }
}
