import { fromDecimal as money, toDecimal } from '@adtill/kernel';
import { aCampaign, anAccount, NOW } from '../../../billing/src/testing/builders';
import { asServed } from '../testing/as-served';
import { paceLineOf } from './pace-line';

// Today is 10 November.
const flight = { budgetTotal: money('100'), startsOn: '2026-11-08', endsOn: '2026-11-11' };
const lineOf = (terms, also = {}, timeZone = 'UTC') =>
  paceLineOf(asServed(aCampaign({ ...flight, ...terms }), anAccount({ timeZone }), NOW), {
    from: null,
    to: null,
    ...also,
  });
const targets = ({ points }) => points.map(({ target }) => Number(toDecimal(target)));

it('reaches the total budget at the end of the last day', () => {
  expect(lineOf({})).toMatchObject({ against: 'pace', today: '2026-11-10' });
  expect(targets(lineOf({}))).toEqual([25, 50, 75, 100]);
});

it('gives a day of 25 hours its share, as pacing does', () => {
  const terms = { budgetTotal: money('49'), startsOn: '2026-11-01', endsOn: '2026-11-02' };
  expect(targets(lineOf(terms, {}, 'America/New_York'))).toEqual([25, 49]);
});

it.each([
  ['daily', money('5'), [5, 5, 5]],
  ['total', null, [100, 100, 100]],
])('is the %s budget up to today when there is no last day', (against, budgetDaily, expected) => {
  const line = lineOf({ budgetDaily, endsOn: null });
  expect([line.against, targets(line)]).toEqual([against, expected]);
});

it('extends to days outside the dates', () => {
  const line = lineOf({ endsOn: '2026-11-08' }, { from: '2026-11-07', to: '2026-11-09' });
  expect(targets(line)).toEqual([0, 100, 100]);
});

it.each([
  [{ startsOn: '2020-01-01', endsOn: '9999-12-31' }, {}, '2025-11-10', 731],
  [{ startsOn: '9999-12-31', endsOn: '9999-12-31' }, {}, '9999-12-31', 1],
  [{ startsOn: '9999-12-31', endsOn: '9999-12-31' }, { from: '1900-01-01' }, '2025-11-10', 731],
  [{ startsOn: '2010-01-01', endsOn: '2021-12-31' }, {}, '2020-12-31', 366],
])('has at most a year each way for %j and %j', (terms, also, first, length) => {
  const { points } = lineOf(terms, also);
  expect([points[0].day, points.length]).toEqual([first, length]);
});
