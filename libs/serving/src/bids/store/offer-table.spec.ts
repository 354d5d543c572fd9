import { fromDecimal, type Id } from '@adtill/kernel';
import fc from 'fast-check';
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
      fc.constantFrom(null, '0', '0.000001', '1000000000'),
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
    expect(spell(table.offersOn([item]))).toEqual(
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
  const items = [...model.keys(), 'unknown'];
  const offers = table.offersOn(items);
  items.forEach((item, place) =>
    expect(spell(offers.filter(({ itemPlace }) => itemPlace === place))).toEqual(
      spell([...(model.get(item)?.values() ?? [])].flat()),
    ),
  );
});
