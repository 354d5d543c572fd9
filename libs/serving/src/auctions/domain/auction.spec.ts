import { fromDecimal, toDecimal, type Id } from '@adtill/kernel';
import fc from 'fast-check';
import { runAuction, type Bid } from './auction';
import { estimateScore } from './score';
import { TieTurns } from './tie-turns';

interface Entry {
  advertiser: string;
  item: string;
  /** In millionths. */
  bid: number;
  /** In thousandths. */
  quality: number;
}
interface Rules {
  slots: number;
  floor: number;
}

/** Each bid is a candidate of its own, whose highest score is known exactly or only loosely. */
function candidatesOf<B extends Bid>(bids: B[]) {
  return {
    highestScores: bids.map(({ score }, place) => score * [1, 1.5, 1, 40][place % 4]!),
    bidsOn: jest.fn((place: number) => [bids[place]!]),
  };
}

function auction(
  entries: Entry[],
  { slots, floor }: Rules,
  turnOf: (first: { item: string }) => number = () => 0,
) {
  const bids = entries.map((entry, place) => {
    const [amount, quality] = [BigInt(entry.bid) * 1000n, entry.quality / 1000];
    const score = estimateScore(amount, quality);
    return {
      entry,
      place,
      item: entry.item,
      advertiserId: entry.advertiser as Id,
      amount,
      quality,
      score,
    };
  });
  const rules = { slots, floor: BigInt(floor) * 1000n, turnOf, admits: () => true };
  return runAuction(candidatesOf(bids), rules).map(({ bid, price }) => ({
    entry: bid.entry,
    price: Number(price) / 1000,
  }));
}

/** The rules as written, in whole numbers that are small enough to be exact. */
function model(entries: Entry[], { slots, floor }: Rules) {
  const score = ({ bid, quality }: Entry) => bid * quality;
  const ranked = entries.toSorted((a, b) => score(b) - score(a));
  return ranked
    .filter((entry) => ranked.find(({ item }) => item === entry.item) === entry)
    .slice(0, slots)
    .map((entry) => {
      const rival = ranked
        .slice(ranked.indexOf(entry))
        .find((each) => each.advertiser !== entry.advertiser);
      const price = rival ? Math.ceil(score(rival) / entry.quality) : floor || entry.bid;
      return { entry, price: Math.min(Math.max(price, floor), entry.bid) };
    });
}

/** Few values, so that exact ties such as 0.3 × 0.1 and 0.1 × 0.3 are common. */
const anyEntry = fc.record({
  advertiser: fc.constantFrom('a', 'b', 'c', 'd'),
  item: fc.constantFrom(...'pqrstuvw'),
  bid: fc.oneof(
    fc.constantFrom(100_000, 300_000, 700_000, 2_100_000),
    fc.integer({ min: 100_000, max: 9_000_000 }),
  ),
  quality: fc.oneof(fc.constantFrom(100, 300, 700, 1000), fc.integer({ min: 1, max: 1000 })),
});
const anyEntries = fc.array(anyEntry, { minLength: 1, maxLength: 60, size: 'max' });
const anyRules = fc.record({
  slots: fc.integer({ min: 1, max: 8 }),
  floor: fc.constantFrom(0, 50_000, 100_000),
});
const always = (check: (entries: Entry[], rules: Rules, pick: number) => void) =>
  fc.assert(fc.property(anyEntries, anyRules, fc.nat(), check), { seed: 20261231, numRuns: 1_000 });

it('gives the winners and prices of a simple model', () => {
  always((entries, rules) => expect(auction(entries, rules)).toEqual(model(entries, rules)));
});

it('never asks more than a bid or less than the floor, whoever’s turn it is', () => {
  always((entries, rules, turn) => {
    const wins = auction(entries, rules, () => turn);
    expect(wins.filter(({ entry, price }) => price > entry.bid || price < rules.floor)).toEqual([]);
  });
});

it('never ranks an item lower for a higher bid', () => {
  always((entries, rules, pick) => {
    const before = entries[pick % entries.length]!;
    const raised = entries.map((each) =>
      each === before ? { ...each, bid: each.bid + 1 + (pick % 500_000) } : each,
    );
    const rankIn = (list: Entry[]) => {
      const place = auction(list, rules).findIndex(({ entry }) => entry.item === before.item);
      return place < 0 ? Infinity : place;
    };
    expect(rankIn(raised)).toBeLessThanOrEqual(rankIn(entries));
  });
});

it('never raises a price because of the same advertiser’s other items', () => {
  always((entries, rules, pick) => {
    const wins = auction(entries, rules);
    const { entry, price } = wins[pick % wins.length]!;
    const alone = entries.filter((each) => each === entry || each.advertiser !== entry.advertiser);
    const all = { ...rules, slots: 40 };
    expect(auction(alone, all).find((win) => win.entry === entry)?.price).toBe(price);
  });
});

it('fetches the bids of only those candidates that can win or set a price', () => {
  const bids = Array.from({ length: 200 }, (_, place) => {
    const amount = BigInt(1 + ((place * 7) % 200)) * 1000n;
    const name = String(place);
    return {
      place,
      item: name,
      advertiserId: name as Id,
      amount,
      quality: 1,
      score: Number(amount),
    };
  });
  const candidates = { ...candidatesOf(bids), highestScores: bids.map(({ score }) => score) };
  const wins = runAuction(candidates, { slots: 3, floor: 0n, turnOf: () => 0, admits: () => true });
  expect(wins.map(({ price }) => price)).toEqual([199_000n, 198_000n, 197_000n]);
  expect(candidates.bidsOn).toHaveBeenCalledTimes(4);
});

it('lets tied bids take turns in every slot, even while another tie comes up in between', () => {
  const turns = new TieTurns();
  const tied = (items: string) =>
    [...items].map((item) => ({ advertiser: item, item, bid: 500_000, quality: 1000 }));
  const winners = (items: string, slots: number) =>
    auction(tied(items), { slots, floor: 0 }, ({ item }) => turns.next(item))
      .map(({ entry }) => entry.item)
      .join('');
  const rounds = Array.from({ length: 4 }, () => `${winners('abc', 2)} ${winners('xy', 1)}`);
  expect(rounds).toEqual(['ab y', 'bc x', 'ca y', 'ab x']);
});

it.each([
  ['0.3', 0.1, 0.3, '0.1'],
  ['1', 0.1, 0.3, '0.333334'],
  ['1', 1e-300, 3e-300, '0.333334'],
  ['1', 0.30000000000000004, 0.6, '0.500001'],
  ['123456789012345678.000001', 0.25, 0.5, '61728394506172839.000001'],
])('prices a rival’s %s × %d at quality %d as %s', (rivalBid, rivalQuality, quality, price) => {
  const bid = (name: string, amount: bigint, quality: number) => ({
    place: 0,
    item: name,
    advertiserId: name as Id,
    amount,
    quality,
    score: estimateScore(amount, quality),
  });
  const amount = fromDecimal(rivalBid);
  const bids = [bid('rival', amount, rivalQuality), bid('winner', amount, quality)];
  const [win] = runAuction(candidatesOf(bids), {
    slots: 1,
    floor: 0n,
    turnOf: () => 0,
    admits: () => true,
  });
  expect(toDecimal(win!.price)).toBe(price);
});
