import { fromDecimal, toDecimal } from '@adtill/kernel';
import { parseTaxRate, taxOn } from './tax';

it.each([
  ['279.16', '20', 'EUR', '55.83'],
  ['10.05', '10', 'EUR', '1.01'],
  ['10.04', '10', 'EUR', '1'],
  ['1935', '10', 'JPY', '194'],
  ['0.01', '5', 'KWD', '0.001'],
  ['100', '0', 'EUR', '0'],
])('taxes %s at %s per cent in %s with %s, rounding half up', (subtotal, rate, currency, tax) => {
  expect(toDecimal(taxOn(fromDecimal(subtotal), parseTaxRate(rate), currency))).toBe(tax);
});
