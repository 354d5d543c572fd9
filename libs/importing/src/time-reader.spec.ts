import fc from 'fast-check';
import { DateTime } from 'luxon';
import { parseTimeFormat } from './time-format';
import { parseZone, TimeReader } from './time-reader';

function reader({ format, zone, pass }: { format?: string; zone?: string; pass?: any } = {}) {
  return new TimeReader({
    timeFormat: format ? parseTimeFormat(format) : undefined,
    timeZone: zone ? parseZone(zone) : undefined,
    repeatedHour: pass,
  });
}

describe('TimeReader', () => {
  it.each([
    ['2026-11-03T14:05:00Z', {}],
    ['2026-11-03 14:05:00.000000+00', {}],
    ['2026-11-03 14:05:00 UTC', {}],
    ['2026-11-03T19:35+05:30', { zone: 'America/New_York' }],
    ['2026-11-03 09:05:00 -0500', {}],
    ['2026-11-03 15:05:00', { zone: 'Europe/Berlin' }],
    ['2026/11/3 9:05', { zone: '-05:00' }],
    ['03/11/2026 14:05', { format: 'dd/MM/yyyy HH:mm', zone: 'UTC' }],
    ['11/3/2026 2:05 pm', { format: 'M/d/yyyy h:mm a', zone: 'UTC' }],
    ['20261103220500000', { format: 'yyyyMMddHHmmssSSS', zone: 'Asia/Shanghai' }],
    ['03/Nov/2026:15:05:00 +0100', { format: 'dd/MMM/yyyy:HH:mm:ss ZZZ' }],
    ['3.11.26 15:05', { format: 'd.M.yy H:mm', zone: 'Europe/Berlin' }],
    ['2026-11-03T14:05:00Z', { format: 'dd/MM/yyyy' }],
    [1793714700, { format: 'unix' }],
    ['1793714700000', { format: 'unix-ms' }],
  ])('reads %j with %j', (cell, options) => {
    expect(reader(options).instant(cell)).toBe('2026-11-03T14:05:00.000Z');
  });

  it.each([
    ['2026-11-03 14:05:00', {}, '--time-zone'],
    ['03/04/2026', {}, '--time-format "d/M/yyyy" or --time-format "M/d/yyyy"'],
    ['3/4/26 2:05:09 PM', {}, '"M/d/yy h:mm:ss a"'],
    ['1793714700', {}, '--time-format unix'],
    ['1793714700000', { format: 'unix' }, 'does not fit'],
    ['2026-02-29T00:00:00Z', {}, 'not a real time'],
    ['2026-11-03T24:30:00Z', {}, 'not a real time'],
    ['11/23/2026', { format: 'dd/MM/yyyy', zone: 'UTC' }, 'does not fit'],
    ['2026-03-08 02:30', { zone: 'America/New_York' }, 'never happened'],
    ['2026-11-01 01:30', { zone: 'America/New_York' }, '--repeated-hour'],
  ])('refuses %j with %j', (cell, options, cause) => {
    expect(() => reader(options).instant(cell)).toThrow(cause);
  });

  it('agrees with Luxon around changes of the clock', () => {
    const changes = fc.constantFrom(
      ['America/New_York', '2026-11-01T06:00Z'],
      ['Europe/Berlin', '2026-03-29T01:00Z'],
      ['Australia/Lord_Howe', '2026-04-04T15:00Z'],
      ['America/Santiago', '2026-04-05T03:00Z'],
    );
    const minutes = fc.oneof(
      fc.integer({ min: -90, max: 90 }),
      fc.integer({ min: -5e3, max: 5e3 }),
    );
    const property = fc.property(changes, minutes, ([zone, change], after) => {
      const time = DateTime.fromISO(change, { zone }).plus({ minutes: after });
      const pass = after < 0 ? 'first' : 'second';
      expect(reader({ zone, pass }).instant(time.toFormat('yyyy-MM-dd HH:mm'))).toBe(
        time.toUTC().toISO(),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it.each(['HH:mm', 'YYYY-MM-DD', 'yyyy-mm-dd', 'yyyy-MM-dd HH:MM', 'yyyy-MM-dd hh:mm'])(
    'refuses the format %s, which would give wrong times',
    (format) => {
      expect(() => parseTimeFormat(format)).toThrow('must have');
    },
  );

  it.each(['BST', 'CST', 'Mars/Olympus'])('refuses the zone %s', (zone) => {
    expect(() => parseZone(zone)).toThrow('Europe/Berlin');
  });
});

describe('a day', () => {
  const days = new TimeReader({});

  it.each(['2026-03-04', '2026/3/4', '2026-03-04 00:00:00', '2026-03-04T00:00:00+09:00'])(
    'is the date that %s spells',
    (text) => expect(days.day(text)).toBe('2026-03-04'),
  );

  it.each([
    ['2026-03-03T23:00:00Z', 'without a time of day'],
    ['2026-02-30', 'not a real date'],
    ['04/03/2026', '--time-format'],
    ['46085', 'format the column as dates'],
  ])('is not guessed from %s', (text, advice) => expect(() => days.day(text)).toThrow(advice));
});

it('reads a month by its name, and a date with points as day first', () => {
  const reader = new TimeReader({ timeZone: parseZone('UTC') });
  for (const text of ['Apr 3, 2026 14:05', '3 April 2026 14:05', '03.04.2026 14:05:00'])
    expect(reader.instant(text)).toBe('2026-04-03T14:05:00.000Z');
  for (const text of ['04.13.2026', '03.04.26', '3 Avril 2026'])
    expect(() => reader.day(text)).toThrow('--time-format');
});
