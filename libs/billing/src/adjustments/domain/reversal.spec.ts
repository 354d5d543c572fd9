import { Calendar, fromDecimal, type Id } from '@adtill/kernel';
import { anAccount, NOW } from '../../testing/builders';
import { assertSameReversal, parseReversal, returnUninvoiced, sumReversed } from './reversal';

const campaignId = 'c' as Id;
const PERIOD = { campaignId, from: '2026-11-01', to: '2026-11-02' };
const UNSET = { eventIds: null, campaignId: null, from: null, to: null };
const request = (fields: object) =>
  parseReversal(
    { reference: 'r1', reason: 'Bots', ...UNSET, ...fields },
    Calendar.of('Asia/Tokyo'),
    { hash: (eventIds) => eventIds.join() },
  );

const [cash, promo] = ['3', '1'].map(fromDecimal);
const USAGE = {
  campaignId,
  billingMonth: '2026-11',
  month: '2026-11',
  lastDay: '2026-11-02',
  eventCount: 2,
  units: 4n,
  cash,
  promo,
};

it.each([
  [{}, 'event_ids is required'],
  [{ eventIds: ['a'], from: '2026-11-01' }, 'event_ids cannot go with'],
  [{ eventIds: ['a', ''] }, 'event_ids.1 '],
  [{ ...PERIOD, from: null }, 'from is required'],
  [{ ...PERIOD, to: null }, 'to is required'],
  [{ ...PERIOD, to: '2026-10-31' }, 'to must not be before from'],
  [{ ...PERIOD, from: '2026-11-02T15:00:00Z' }, 'to must not be before from'],
  [
    { ...PERIOD, from: '2026-11-01T10:00:00Z', to: '2026-11-01T10:30:00+01:00' },
    'to must not be before from',
  ],
  [{ ...PERIOD, from: '2026-11-01T10:00' }, 'from must be a time with an offset'],
  [{ ...PERIOD, to: '9999-12-31T23:00:00-05:00' }, 'to must be a time'],
  [{ ...PERIOD, to: 'today' }, 'to must be a date'],
])('refuses the selection %j', (fields, problem) => {
  expect(() => request(fields)).toThrow(problem);
});

describe('a used reference', () => {
  it('is a repeat for the same events in any order, or the same period', () => {
    const [first, repeat] = [
      ['a', 'b'],
      ['b', 'a', 'b'],
    ].map((eventIds) => request({ eventIds }));
    expect(() => assertSameReversal(first, repeat)).not.toThrow();
    // jsonb gives a stored selection's keys back in another order.
    const stored = { ...first, selection: { to: PERIOD.to, from: PERIOD.from, campaignId } };
    expect(() => assertSameReversal(stored, request(PERIOD))).not.toThrow();
  });

  it('is a repeat for the same instant with another offset', () => {
    const [first, repeat] = ['T10:00:00Z', 'T11:00:00.000+01:00'].map((time) =>
      request({ ...PERIOD, from: `2026-11-01${time}` }),
    );
    expect(() => assertSameReversal(first, repeat)).not.toThrow();
  });

  it.each([
    [{ eventIds: ['a'] }, 'other events'],
    [{ ...PERIOD, to: '2026-11-03' }, 'other events'],
    [{ ...PERIOD, reason: 'Fraud' }, 'another reason'],
  ])('is refused for %j', (fields, problem) => {
    expect(() => assertSameReversal(request(PERIOD), request(fields))).toThrow(problem);
  });
});

it('counts cash and promotional credit in its amount', () => {
  expect(sumReversed([USAGE, { ...USAGE, promo: 0n }])).toEqual({
    eventCount: 4,
    amount: fromDecimal('7'),
    promo,
  });
});

describe('before the invoice', () => {
  function returned(changes: object) {
    const account = anAccount({ balance: -cash, uninvoiced: cash });
    returnUninvoiced(account, { ...USAGE, ...changes }, 'r1', { actor: 'test', now: NOW });
    return account;
  }

  it('returns the cash, dated on the last of the events’ days', () => {
    const { state, newPostings } = returned({});
    expect(state).toMatchObject({ balance: 0n, uninvoiced: 0n });
    expect(newPostings).toMatchObject([{ kind: 'reversal', countsOn: '2026-11-02', campaignId }]);
  });

  it('dates late events in the month that would have invoiced them', () => {
    const { newPostings } = returned({ month: '2026-10', lastDay: '2026-10-20' });
    expect(newPostings).toMatchObject([{ countsOn: '2026-11-01' }]);
  });
});
