import { anAdvertiser, NOW } from '../testing/fixtures';
import { changeAdvertiser, type AdvertiserChanges } from './advertiser';

const change = (changes: object) =>
  changeAdvertiser(anAdvertiser(), changes as AdvertiserChanges, NOW);

it('names every bad field at once', () => {
  expect(() => anAdvertiser({ country: 'ZZ', currency: 'XXX', timeZone: '+01:00' })).toThrow(
    /^country .*; currency .*; time_zone /,
  );
});

it.each([{ currency: 'USD' }, { timeZone: 'Asia/Tokyo' }])('never changes to %j', (changes) => {
  expect(() => change(changes)).toThrow('never changes');
});

it('takes the same values in any letter case as no change', () => {
  expect(change({ country: 'de', currency: 'eur', timeZone: 'utc' }).version).toBe(1);
});
