import { anEvent, NOW } from '../../testing/builders';
import { conflictingField } from './ad-event';
import { rejectImpossibleTimes } from './charge';

it.each([
  [{ occurred_at: '2026-11-10T12:10:01Z' }, 'occurred_at must be at most 10 minutes ahead'],
  [{ served_at: '2026-11-11T00:00:00Z' }, 'served_at must not be after occurred_at'],
  [
    { occurred_at: '2026-11-10T12:10:00Z', served_at: '2026-11-10T12:10:01Z' },
    'served_at must not be after occurred_at',
  ],
])('rejects the times of %j, and keeps the event’s place', (times, detail) => {
  const latest = anEvent({ occurred_at: '2026-11-10T12:10:00Z' });
  expect(rejectImpossibleTimes([anEvent(times), latest], NOW)).toEqual([
    { status: 'rejected', id: 'e1', reason: 'invalid', detail },
    latest,
  ]);
});

it.each([
  [{ price: '1.50' }, { price: 1.5, quantity: 1 }, null],
  [{ occurred_at: '2026-11-10T10:00:00Z' }, { occurred_at: '2026-11-10T11:00:00+01:00' }, null],
  [{ occurred_at: '2026-11-10T10:00:00Z' }, {}, null],
  [{ occurred_at: '2026-11-10T10:00:00Z' }, { occurred_at: '2026-11-10T12:10:00Z' }, 'occurred_at'],
  [{}, { price: '1' }, 'price'],
])('finds that %j and %j differ in %s', (first, again, field) => {
  expect(conflictingField(anEvent(first), anEvent(again))).toBe(field);
});
