import { countries, type TCountryCode } from 'countries-list';
import { data as iso4217 } from 'currency-codes';
import { InvalidError } from './errors';

/** Metals, units of account and test codes: ISO 4217 lists them, but they have no minor unit. */
const NOT_MONEY = /^X(AG|AU|B[A-D]|DR|PD|PT|SU|TS|UA|XX)$/;

const MINOR_DIGITS = new Map<string, number>([
  ...iso4217
    .filter(({ code }) => !NOT_MONEY.test(code))
    .map(({ code, digits }) => [code, digits] as const),
  ['XCG', 2], // Issued after the library's table was made.
]);

export const CURRENCIES: readonly string[] = [...MINOR_DIGITS.keys()];

const CODES = new Map(CURRENCIES.map((code) => [code, code]));

/** Always gives the same string for a currency, which is quicker to compare and look up than a copy. */
export function parseCurrency(value: string): string {
  const code = CODES.get(value.toUpperCase());
  if (code === undefined) throw new InvalidError('must be an ISO 4217 currency, such as EUR');
  return code;
}

/** Decimals of the currency's minor unit by ISO 4217, from which `Intl` departs. */
export function minorDigits(currency: string): number {
  const digits = MINOR_DIGITS.get(currency);
  if (digits === undefined) throw new Error(`Unknown currency ${currency}`);
  return digits;
}

/** The country's main currency. Antarctica alone has none, and gets the US dollar. */
export function currencyOf(country: string): string {
  return countries[country as TCountryCode].currency[0] ?? 'USD';
}
