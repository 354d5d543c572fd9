import { fromDecimal, type Id } from '@adtill/kernel';
import fc from 'fast-check';
import { NO_OFFER } from '../domain/offer';
import { OfferTable } from './offer-table';

const listing = fc.record({
  advertiserId: fc.constantFrom('a', 'b', 'c') as fc.Arbitrary<Id>,
  // The first two have the same hash.
  item: fc.oneof(
    fc.constantFrom('costarring', 'liquid', 'é', '🫖', '__proto__'),
    fc.nat(3_000).map(String),
  ),
  landingUrl: fc.option(fc.string({ unit: 'grapheme' })),
  bids: fc.array(
    fc.tuple(
      fc.nat(99).map(String) as fc.Arbitrary<Id>,
      fc.constantFrom(null, '0', '0.000001', '0.123457', '1000000000'),
    ),
    { maxLength: 3 },
  ),
});

it('holds what a map would, as it grows and is overwritten', () => {
  const table = new OfferTable();
  const model = new Map<string, Map<Id, object[]>>();
  const spell = (offers: readonly any[]) =>
    offers.map((o) => `${o.advertiserId} ${o.campaignId} ${o.bid} ${o.landingUrl}`).sort();
  const expectSame = (item: string) =>
    expect(spell(table.offersOn(item))).toEqual(
      spell([...(model.get(item)?.values() ?? [])].flat()),
    );

  for (const each of fc.sample(listing, { seed: 1, numRuns: 10_000 })) {
    const { advertiserId, item, landingUrl, bids } = each;
    expectSame(item);
    table.putListing(each);
    const offers = (landingUrl === null ? [] : bids).map(([campaignId, bid]) => ({
      advertiserId,
      campaignId,
      bid: bid && fromDecimal(bid),
      landingUrl,
    }));
    model.set(item, (model.get(item) ?? new Map()).set(advertiserId, offers));
  }
  for (const item of [...model.keys(), 'unknown']) expectSame(item);
});

it('knows each item’s highest bid, never too low, as bids, rates and “all items” change', () => {
  const table = new OfferTable();
  const rates = {
    ratesVersion: 0,
    rateOf: (id: Id) => fromDecimal(`${id}.7`) * BigInt(rates.ratesVersion),
  };
  const expectHighest = (items: string[]) =>
    table.highestBidsOn(items, rates).forEach((highest, place) => {
      const bids = table.offersOn(items[place]!).map((o) => o.bid ?? rates.rateOf(o.campaignId));
      const exact = Math.max(NO_OFFER, ...bids.map(Number));
      expect(highest).toBeGreaterThanOrEqual(exact);
      const sharesHash = ['costarring', 'liquid'].includes(items[place]!);
      expect(sharesHash || highest <= exact * 1.000001).toBe(true);
    });

  const listings = fc.sample(listing, { seed: 2, numRuns: 3_000 });
  listings.forEach((each, step) => {
    table.putListing(each);
    if (step % 100 === 0) rates.ratesVersion++;
    if (step % 70 === 0)
      table.putAllItems(
        each.advertiserId,
        each.bids.map(([id]) => `10${id}` as Id),
      );
    expectHighest([each.item, listings[step >> 1]!.item, 'unknown']);
  });
});
