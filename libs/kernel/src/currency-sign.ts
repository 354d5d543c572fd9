import { CURRENCIES } from './currency';
import { InvalidError } from './errors';
import { entryOf } from './maps';

/** Signs in use at home that `Intl` does not give in English. */
const ALSO_WRITTEN: Partial<Record<string, readonly string[]>> = {
  AED: ['د.إ'],
  BGN: ['лв'],
  CAD: ['C$'],
  CHF: ['Fr', 'SFr'],
  CNY: ['元', 'RMB'],
  EUR: ['Euro'],
  INR: ['Rs'],
  JPY: ['円'],
  KRW: ['원'],
  MYR: ['RM'],
  PEN: ['S/'],
  RUB: ['руб'],
  SGD: ['S$'],
  TRY: ['TL'],
  UAH: ['грн'],
};

/** A currency as a file writes it. */
export interface StatedCurrency {
  /** A code or a sign, such as `USD` or `$`. */
  readonly sign: string;
  /** Where it stands, for a message: `price "€0.42"`. */
  readonly where: string;
}

let currenciesBySign: Map<string, string[]> | undefined;

export function isCurrencySign(sign: string): boolean {
  return currenciesOf(sign).length > 0;
}

/** `$` fits every dollar and peso, and `US$` only one. */
export function fitsCurrency(sign: string, currency: string): boolean {
  return currenciesOf(sign).includes(currency);
}

/** `owner` is what has the currency, such as "the campaign". Nothing is ever converted. */
export function assertInCurrency(
  stated: readonly StatedCurrency[] | undefined,
  currency: string,
  owner: string,
): void {
  const other = stated?.find(({ sign }) => !fitsCurrency(sign, currency));
  if (!other) return;
  const [usual = other.sign, ...others] = currenciesOf(other.sign);
  const name = others.length > 0 ? `${usual} or another currency written ${other.sign}` : usual;
  throw new InvalidError(`${other.where} is in ${name}, but ${owner} is in ${currency}`);
}

/** The one that English means by the sign comes first. */
function currenciesOf(sign: string): readonly string[] {
  if (sign === '') return [];
  return (currenciesBySign ??= indexSigns()).get(fold(sign)) ?? [];
}

function indexSigns(): Map<string, string[]> {
  const index = new Map<string, string[]>();
  const add = (sign: string, currency: string): void => {
    const currencies = entryOf(index, fold(sign), () => []);
    if (!currencies.includes(currency)) currencies.push(currency);
  };
  for (const currency of CURRENCIES) add(symbolOf(currency, 'symbol'), currency);
  for (const currency of CURRENCIES) {
    const narrow = symbolOf(currency, 'narrowSymbol');
    const withCountry = /^\p{Sc}$/u.test(narrow)
      ? [currency.slice(0, 2) + narrow, currency + narrow]
      : [];
    for (const sign of [currency, narrow, ...withCountry, ...(ALSO_WRITTEN[currency] ?? [])])
      add(sign, currency);
  }
  // A lone letter after a number is likelier to be a unit, as in 5K or 40p, than the kyat or the pula.
  for (const sign of index.keys()) if (/^[a-qs-z]$/.test(sign)) index.delete(sign);
  return index;
}

function symbolOf(currency: string, currencyDisplay: 'symbol' | 'narrowSymbol'): string {
  const format = new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay });
  return format.formatToParts(1).find(({ type }) => type === 'currency')?.value ?? currency;
}

function fold(sign: string): string {
  return sign.normalize('NFKC').toLowerCase().replace(/\.$/, '');
}
