import { CURRENCIES, minorDigits as invoiceDigits } from '@adtill/kernel';
import { daysBetween, formatDate, formatInstant } from './dates';
import { percentOf, subtract, sum } from './decimal';
import { formatChange, formatExactMoney, minorDigits, formatMoney } from './numbers';

it('shows amounts that a float would change', () => {
  expect(formatMoney('90071992547409.93', 'EUR')).toBe('€90,071,992,547,409.93');
  expect(formatMoney('1.005', 'USD')).toBe('$1.01');
  expect(formatMoney('-0.001', 'USD')).toBe('$0.00');
  expect(formatMoney('1935', 'JPY')).toBe('¥1,935');
  expect(formatExactMoney('0.000004005', 'EUR')).toBe('€0.000004005');
});

it('gives every currency the digits of its invoices', () => {
  expect(CURRENCIES.map(minorDigits)).toEqual(CURRENCIES.map(invoiceDigits));
  expect(formatMoney('51504.85', 'HUF')).toBe('HUF\u00a051,504.85');
  expect(formatMoney('-1500000', 'IDR')).toBe('−IDR\u00a01,500,000.00');
  expect(formatExactMoney('1.5', 'KWD')).toBe('KWD\u00a01.500');
});

it('rounds a change to the nearest percent', () => {
  const changes = ['119.8', '119.4', '80.2'].map((amount) => formatChange(amount, '100'));
  expect(changes).toEqual(['Up 20%', 'Up 19%', 'Down 20%']);
  expect(formatChange('1', '0')).toBeNull();
});

it('calculates exactly, and rounds a share down', () => {
  expect(sum(['0.1', '0.2', '-1'])).toBe('-0.700000000');
  expect(subtract('-0.5', '0.25')).toBe('-0.750000000');
  expect(percentOf('99.999', '100')).toBe(99);
  expect(percentOf('1', '0')).toBe(0);
});

it('leaves a date as it is, and shows an instant in the given zone', () => {
  expect(formatDate('2026-03-01')).toBe('1 Mar 2026');
  expect(formatInstant('2026-02-28T20:00:00Z', 'Asia/Tokyo')).toBe('1 Mar 2026, 05:00 GMT+9');
  expect(daysBetween('2026-03-07', '2026-03-09')).toEqual([
    '2026-03-07',
    '2026-03-08',
    '2026-03-09',
  ]);
});
