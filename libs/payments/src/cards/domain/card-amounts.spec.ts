import { fromDecimal, minorUnit, parseCurrency, toDecimal } from '@adtill/kernel';
import { codes } from 'currency-codes';
import fc from 'fast-check';
import {
  chargeCovering,
  fromStripeAmount,
  isPayableByCard,
  parseChargeAmount,
  toStripeAmount,
} from './card-amounts';

const CURRENCIES = codes().filter((code) => {
  try {
    return parseCurrency(code);
  } catch {
    return false;
  }
});

it('refuses only the currencies whose unit at Stripe is not certain', () => {
  expect(CURRENCIES.filter((code) => !isPayableByCard(code)).join(' ')).toBe(
    'CLF IQD LYD UGX UYI UYW',
  );
});

it('covers any debt with an amount that Stripe takes, and that comes back the same', () => {
  const currencies = fc.constantFrom(...CURRENCIES.filter(isPayableByCard), 'ISK', 'KWD', 'MGA');
  fc.assert(
    fc.property(currencies, fc.bigInt(1n, 10n ** 9n), (currency, units) => {
      const due = units * minorUnit(currency);
      const amount = chargeCovering(due, currency);
      expect(amount).toBeGreaterThanOrEqual(due);
      expect(parseChargeAmount(toDecimal(amount), currency)).toBe(amount);
      expect(fromStripeAmount(toStripeAmount(amount, currency), currency)).toBe(amount);
    }),
    { seed: 1, numRuns: 1_000 },
  );
});

it.each([
  ['GBP', '0.01', '0.3'],
  ['CLP', '1', '1'],
  ['KWD', '5.121', '5.13'],
  ['MGA', '100.20', '101'],
  ['EUR', '12.34', '12.34'],
])('covers %s %s with %s', (currency, due, charged) => {
  expect(toDecimal(chargeCovering(fromDecimal(due), currency))).toBe(charged);
});
