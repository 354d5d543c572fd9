import { least, type Id, type Money } from '@adtill/kernel';
import { Ranking, type Candidates, type Placed } from './ranking';
import { priceToMatch } from './score';

/** Its amount is at least the floor. */
export interface Bid extends Placed {
  readonly item: string;
  readonly advertiserId: Id;
}

export interface Win<B extends Bid> {
  readonly bid: B;
  readonly price: Money;
}

interface AuctionRules<B extends Bid> {
  readonly slots: number;
  /** Zero if there is none. */
  readonly floor: Money;
  /** A number that is one higher each time the tie that begins with this bid comes up. */
  readonly turnOf: (first: B) => number;
  /** Asked only of a bid that would win or set a price. One that is not admitted does neither. */
  readonly admits: (bid: B, winsSoFar: readonly Win<B>[]) => boolean;
}

/** A generalised second-price auction, which docs/integrate/auctions.md spells out. Best rank first. */
export function runAuction<B extends Bid>(
  candidates: Candidates<B>,
  rules: AuctionRules<B>,
): Win<B>[] {
  const { slots, floor, admits } = rules;
  const ranking = new Ranking(candidates, rules.turnOf);
  const wins: Win<B>[] = [];
  const rivalBelow = (rank: number, { advertiserId }: B): B | undefined => {
    for (let next = rank + 1; ; next++) {
      const bid = ranking.at(next);
      if (!bid || (bid.advertiserId !== advertiserId && admits(bid, wins))) return bid;
    }
  };
  for (let rank = 0; wins.length < slots; rank++) {
    const bid = ranking.at(rank);
    if (!bid) break;
    if (wins.some((win) => win.bid.item === bid.item) || !admits(bid, wins)) continue;
    wins.push({ bid, price: priceOf(bid, rivalBelow(rank, bid), floor) });
  }
  return wins;
}

function priceOf({ amount, quality }: Bid, rival: Bid | undefined, floor: Money): Money {
  // A free campaign is no rival, or it would make the ads above it free too.
  if (!rival || rival.amount === 0n) return floor === 0n ? amount : floor;
  const toKeepRank = priceToMatch(rival, quality);
  return toKeepRank < floor ? floor : least(toKeepRank, amount);
}
