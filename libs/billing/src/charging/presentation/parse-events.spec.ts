import { anEvent, NOW } from '../../testing/builders';
import { parseEvents } from './parse-events';

it.each([
  ['id', [undefined, '', 7, 'x'.repeat(129), 'a\0', '\ud800']],
  ['campaign_id', ['spring']],
  ['kind', ['tap']],
  ['occurred_at', ['2026-11-10T11:00:00', '2026-02-30T00:00:00Z']],
  ['served_at', ['yesterday']],
  ['price', ['-1', '0.0000001', 1e21, 0.1 + 0.2]],
  ['quantity', [0, 1.5, '2', 1_000_000_001]],
  ['colour', ['red']],
  ['status', ['rejected']],
])('names a bad %s', (field, values) => {
  for (const value of values)
    expect(() => anEvent({ [field]: value })).toThrow(new RegExp(`^${field} `));
});

it.each([[null], ['click'], [[]]])('rejects %j as an event', (sent) => {
  expect(parseEvents([sent], NOW)).toEqual([
    { status: 'rejected', id: null, reason: 'invalid', detail: 'An event must be a JSON object' },
  ]);
});

it('reads the events around one that it rejects', () => {
  const good = { id: 'e1', campaign_id: anEvent().campaignId, kind: 'click' };
  expect(parseEvents([{ id: 'e0' }, good], NOW)).toMatchObject([
    { id: 'e0', reason: 'invalid' },
    { id: 'e1', occurredAt: NOW, timeGiven: false },
  ]);
});
