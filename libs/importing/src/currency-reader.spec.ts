import { assertInCurrency } from '@adtill/kernel';
import { splitCurrency } from './currency-reader';

function read(text: string, currency: string) {
  const { number, signs } = splitCurrency(text);
  assertInCurrency(
    signs.map((sign) => ({ sign, where: text })),
    currency,
    'the campaign',
  );
  return number;
}

it.each([
  ['$0.40', 'USD', '0.40'],
  ['$.40', 'CAD', '.40'],
  ['US$ 1,200.50', 'USD', '1,200.50'],
  ['$0.40 USD', 'USD', '0.40'],
  ['0,42\u00A0€', 'EUR', '0,42'],
  ['eur 5', 'EUR', '5'],
  ['R$5', 'BRL', '5'],
  ['12,50 kr.', 'DKK', '12,50'],
  ['Fr. 5', 'CHF', '5'],
  ['￥150', 'JPY', '150'],
  ['5 zł', 'PLN', '5'],
])('reads %s in %s', (text, currency, number) => {
  expect(read(text, currency)).toBe(number);
});

it.each([
  ['€0.42', 'USD', '€0.42 is in EUR, but the campaign is in USD'],
  ['$5', 'EUR', 'is in USD or another currency written $, but'],
  ['CA$5', 'USD', 'is in CAD'],
  ['$5 CAD', 'USD', 'is in CAD'],
])('refuses %s in %s', (text, currency, message) => {
  expect(() => read(text, currency)).toThrow(message);
});

it.each(['5K', '40p', '42¢', '5%', '-$5', '($5)', '5 clicks'])('leaves %s whole', (text) => {
  expect(splitCurrency(text)).toEqual({ number: text, signs: [] });
});
