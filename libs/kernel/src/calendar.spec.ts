import fc from 'fast-check';
import { Calendar, parseDay, parseInstant, parseTimeZone } from './calendar';
import { InvalidError } from './errors';

it.each(['2028-02-29', '2026-12-31', '1900-01-01'])('reads the day %s', (day) => {
  expect(parseDay(day)).toBe(day);
});

it.each([
  '2026-02-29',
  '2026-04-31',
  '2026-13-01',
  '2026-01-00',
  '0001-01-01',
  '2026-1-1',
  20260101,
])('refuses the day %p', (day) => {
  expect(() => parseDay(day)).toThrow(InvalidError);
});

it.each([
  ['2026-11-03T14:05:00+05:45', '2026-11-03T08:20:00.000Z'],
  ['2026-11-03t14:05:00.5z', '2026-11-03T14:05:00.500Z'],
  ['2026-11-03T23:59:59.999999999Z', '2026-11-03T23:59:59.999Z'],
  ['2026-11-03T23:59:59.012345678901Z', '2026-11-03T23:59:59.012Z'],
])('reads the instant %s', (given, utc) => {
  expect(parseInstant(given).toISOString()).toBe(utc);
});

it.each([
  '2026-11-03T14:05:00',
  '2026-11-03',
  '2026-02-30T00:00:00Z',
  '2026-11-03T24:00:00Z',
  '0001-01-01T00:00:00Z',
  1793714700,
])('refuses the instant %p', (given) => {
  expect(() => parseInstant(given)).toThrow(InvalidError);
});

it.each([
  ['europe/berlin', 'Europe/Berlin'],
  ['utc', 'UTC'],
  ['Asia/Kolkata', 'Asia/Kolkata'],
])('keeps the zone %s as %s', (given, kept) => {
  expect(parseTimeZone(given)).toBe(kept);
});

it.each(['+01:00', 'Europe/Atlantis', 'local', ''])('refuses the zone %p', (zone) => {
  expect(() => parseTimeZone(zone)).toThrow(InvalidError);
});

it.each([
  ['Asia/Kathmandu', '2026-11-03T18:15:00Z', '2026-11-03', '2026-11-04'],
  ['Europe/Berlin', '2026-03-29T22:00:00Z', '2026-03-29', '2026-03-30'],
  ['Pacific/Apia', '2011-12-30T10:00:00Z', '2011-12-29', '2011-12-31'],
  ['Africa/Monrovia', '1970-06-01T00:44:30Z', '1970-05-31', '1970-06-01'],
])('turns the day in %s at %s', (zone, midnight, before, after) => {
  const days = [-1, 0].map((ms) => Calendar.of(zone).dayOf(new Date(Date.parse(midnight) + ms)));
  expect(days).toEqual([before, after]);
});

it.each(['America/Santiago', 'Australia/Lord_Howe'])('agrees with Intl in %s', (timeZone) => {
  const { format } = new Intl.DateTimeFormat('sv', { timeZone });
  const instants = fc.date({
    min: new Date('2020-01-01'),
    max: new Date('2030-01-01'),
    noInvalidDate: true,
  });
  fc.assert(
    fc.property(instants, (instant) => {
      expect(Calendar.of(timeZone).dayOf(instant)).toBe(format(instant));
    }),
    { seed: 1, numRuns: 300 },
  );
});
