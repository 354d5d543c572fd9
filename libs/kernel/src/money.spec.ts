import fc from 'fast-check';
import { minorDigits, parseCurrency } from './currency';
import { InvalidError } from './errors';
import {
  formatMoney,
  fromDecimal,
  parseAmount,
  parseDecimal,
  parsePositiveAmount,
  parsePrice,
  toDecimal,
} from './money';

const LARGEST = 10n ** 27n - 1n;
const seeded = { seed: 1, numRuns: 500 };

it.each([
  ['12.5', 12_500_000_000n],
  ['0', 0n],
  ['0.000001', 1_000n],
  ['1.50000000000', 1_500_000_000n],
  ['999999999999999999.999999', LARGEST - 999n],
  [0.1, 100_000_000n],
  [0.000001, 1_000n],
  [123456789.123456, 123_456_789_123_456_000n],
])('reads the price %p', (given, billionths) => {
  expect(parsePrice(given)).toBe(billionths);
});

it.each<[unknown, string]>([
  ...[
    '',
    ' 1',
    '-1',
    '+1',
    '1.',
    '.5',
    '1,5',
    '1e3',
    '0x10',
    '١',
    '1\n',
    -1,
    NaN,
    null,
    true,
    ['1'],
  ].map((given): [unknown, string] => [given, 'must be a decimal']),
  ['0.0000001', 'at most 6 decimals'],
  ['1000000000000000000', 'at most 18 digits'],
  [0.1 + 0.2, 'send it as a string'],
  [2 ** 53, 'send it as a string'],
  [1e21, 'send it as a string'],
])('refuses the price %j', (given, message) => {
  expect(() => parsePrice(given)).toThrow(message);
});

it.each([
  ['0.001', 'EUR', 'at most 2 decimals'],
  ['0.5', 'JPY', 'whole number'],
  ['0.0001', 'KWD', 'at most 3 decimals'],
])('refuses %s as an amount of %s', (given, currency, message) => {
  expect(() => parseAmount(given, currency)).toThrow(message);
});

it('takes zero as an amount, but not as a positive one', () => {
  expect(parseAmount('0.00', 'EUR')).toBe(0n);
  expect(() => parsePositiveAmount('0.00', 'EUR')).toThrow('more than zero');
});

it.each([
  ['12.5', 'EUR', '12.50'],
  ['0.004005000', 'EUR', '0.004005'],
  ['-0.5', 'EUR', '-0.50'],
  ['0', 'KWD', '0.000'],
  ['1930.000', 'JPY', '1930'],
  ['0.000000001', 'JPY', '0.000000001'],
])('shows %s %s as %s', (stored, currency, shown) => {
  expect(formatMoney(fromDecimal(stored), currency)).toBe(shown);
});

it('reads back every amount that it writes', () => {
  const amounts = fc.bigInt(-LARGEST, LARGEST);
  fc.assert(
    fc.property(amounts, fc.integer({ min: 0, max: 4 }), (amount, digits) => {
      const size = amount < 0n ? -amount : amount;
      expect(fromDecimal(toDecimal(amount, digits))).toBe(amount);
      expect(parseDecimal(toDecimal(size, digits), 9)).toBe(size);
    }),
    seeded,
  );
});

it('reads a JSON number of up to 15 digits as it was written', () => {
  fc.assert(
    fc.property(fc.bigInt(0n, 10n ** 15n - 1n), fc.bigInt(3n, 9n), (digits, scale) => {
      const amount = digits * 10n ** scale;
      expect(parsePrice(JSON.parse(toDecimal(amount)))).toBe(amount);
    }),
    seeded,
  );
});

it.each([
  ['eur', 2],
  ['JPY', 0],
  ['IQD', 3],
  ['HUF', 2],
  ['XCG', 2],
  ['XOF', 0],
])('gives %s the %i decimals of ISO 4217', (code, digits) => {
  expect(minorDigits(parseCurrency(code))).toBe(digits);
});

// An account keeps its currency, so a newer table of currencies must not drop one.
it.each(['ANG', 'BGN', 'CUC'])('still knows the withdrawn currency %s', (code) => {
  expect(minorDigits(parseCurrency(code))).toBe(2);
});

it.each(['XXX', 'XAU', 'XTS', 'DEM', 'EURO', ''])('refuses the currency %p', (code) => {
  expect(() => parseCurrency(code)).toThrow(InvalidError);
});
