import { anEvent, NOW } from '../../testing/builders';
import { conflictingField, parseEvent } from './ad-event';

it.each([
  ['id', [undefined, '', 7, 'x'.repeat(129), 'a\0', '\ud800']],
  ['campaign_id', ['spring']],
  ['kind', ['tap']],
  ['occurred_at', ['2026-11-10T12:10:01Z', '2026-11-10T11:00:00', '2026-02-30T00:00:00Z']],
  ['served_at', ['2026-11-11T00:00:00Z']],
  ['price', ['-1', '0.0000001', 1e21, 0.1 + 0.2]],
  ['quantity', [0, 1.5, '2', 1_000_000_001]],
  ['colour', ['red']],
])('names a bad %s', (field, values) => {
  for (const value of values)
    expect(() => anEvent({ [field]: value })).toThrow(new RegExp(`^${field} `));
});

it.each([[null], ['click'], [[]]])('refuses %j as an event', (sent) => {
  expect(() => parseEvent(sent, NOW)).toThrow('must be a JSON object');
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
