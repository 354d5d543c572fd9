import { minorDigits } from './currency';
import { InvalidError } from './errors';

/**
 * Billionths of a currency's unit. A price per thousand has at most six decimals, so the cost of
 * one impression is exact. The currency is the advertiser's and travels beside the amount.
 */
export type Money = bigint;

/** A decimal as callers send it: a string, or a JSON number that is short enough to be exact. */
export type DecimalInput = string | number;

const DECIMALS = 9;
const MAX_WHOLE_DIGITS = 18;
const MAX_EXACT_NUMBER_DIGITS = 15;
const PRICE_DECIMALS = 6;
const DECIMAL = /^(\d+)(?:\.(\d+))?$/;

/** By their number of decimals. */
const ZEROS = Array.from({ length: DECIMALS + 1 }, (_, decimals) => (0).toFixed(decimals));

/** 1.00 */
export const ONE: Money = 10n ** BigInt(DECIMALS);

/** The least by which two prices can differ. */
export const PRICE_STEP: Money = 10n ** BigInt(DECIMALS - PRICE_DECIMALS);

/** A decimal of zero or more with at most `maxDecimals` places, in billionths. */
export function parseDecimal(value: unknown, maxDecimals: number): bigint {
  const text = typeof value === 'number' ? exactText(value) : value;
  const match = typeof text === 'string' && text.length <= 64 ? DECIMAL.exec(text) : null;
  if (!match) throw new InvalidError('must be a decimal of zero or more, such as "12.50"');
  const [, whole = '', fraction = ''] = match;
  if (whole.length > MAX_WHOLE_DIGITS) {
    throw new InvalidError(`must have at most ${MAX_WHOLE_DIGITS} digits before the point`);
  }
  if (fraction.length > maxDecimals && /[1-9]/.test(fraction.slice(maxDecimals))) {
    throw new InvalidError(
      maxDecimals === 0 ? 'must be a whole number' : `must have at most ${maxDecimals} decimals`,
    );
  }
  return billionths(whole, fraction);
}

function exactText(value: number): string {
  const text = String(value);
  if (
    text.includes('e') ||
    text.replace('.', '').replace(/^-?0*/, '').length > MAX_EXACT_NUMBER_DIGITS
  ) {
    throw new InvalidError('is not exact as a JSON number; send it as a string');
  }
  return text;
}

function billionths(whole: string, fraction: string): bigint {
  return BigInt(whole + fraction.slice(0, DECIMALS).padEnd(DECIMALS, '0'));
}

/** A rate or a price: up to six decimals, and it may be zero. */
export function parsePrice(value: unknown): Money {
  return parseDecimal(value, PRICE_DECIMALS);
}

/** Whole minor units, zero or more. */
export function parseAmount(value: unknown, currency: string): Money {
  return parseDecimal(value, minorDigits(currency));
}

export function parsePositiveAmount(value: unknown, currency: string): Money {
  const amount = parseAmount(value, currency);
  if (amount === 0n) throw new InvalidError('must be more than zero');
  return amount;
}

/** Reads what `toDecimal` or the database wrote. Callers' input goes through `parseDecimal`. */
export function fromDecimal(text: string): Money {
  if (text === '0') return 0n;
  const point = text.indexOf('.');
  return point < 0 ? billionths(text, '') : billionths(text.slice(0, point), text.slice(point + 1));
}

/** The shortest exact decimal with at least `minDecimals` places. */
export function toDecimal(amount: Money, minDecimals = 0): string {
  if (amount === 0n) return ZEROS[minDecimals] ?? '0';
  if (amount < 0n) return `-${toDecimal(-amount, minDecimals)}`;
  const digits = amount.toString().padStart(DECIMALS + 1, '0');
  const point = digits.length - DECIMALS;
  let end = digits.length;
  while (end > point + minDecimals && digits[end - 1] === '0') end--;
  return end === point
    ? digits.slice(0, point)
    : `${digits.slice(0, point)}.${digits.slice(point, end)}`;
}

/** As the API shows amounts: "12.50", "0.004005", and "1935" for yen. */
export function formatMoney(amount: Money, currency: string): string {
  return toDecimal(amount, minorDigits(currency));
}

export function least(a: Money, b: Money): Money {
  return a < b ? a : b;
}

export function atLeastZero(amount: Money): Money {
  return amount < 0n ? 0n : amount;
}

export function sum<T>(items: readonly T[], amountOf: (item: T) => Money): Money {
  return items.reduce((total, item) => total + amountOf(item), 0n);
}

export function minorUnit(currency: string): Money {
  return 10n ** BigInt(DECIMALS - minorDigits(currency));
}

/** To whole minor units, for an amount of zero or more. */
export function roundDown(amount: Money, currency: string): Money {
  return amount - (amount % minorUnit(currency));
}
