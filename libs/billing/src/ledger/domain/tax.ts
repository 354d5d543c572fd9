import {
  InvalidError,
  minorUnit,
  ONE,
  parseDecimal,
  type DecimalInput,
  type Money,
} from '@adtill/kernel';

export const TAX_CATEGORIES = ['standard', 'reverse_charge', 'exempt', 'outside_scope'] as const;
export type TaxCategory = (typeof TAX_CATEGORIES)[number];

/** Per cent, in billionths like `Money`. */
export type TaxRate = bigint;

export const HUNDRED_PER_CENT: TaxRate = 100n * ONE;

export function parseTaxRate(value: DecimalInput): TaxRate {
  const rate = parseDecimal(value, 4);
  if (rate > HUNDRED_PER_CENT) throw new InvalidError('must be at most 100 (per cent)');
  return rate;
}

/** Rounded half up to the currency's minor unit. */
export function taxOn(subtotal: Money, rate: TaxRate, currency: string): Money {
  const unit = minorUnit(currency);
  const step = unit * HUNDRED_PER_CENT;
  return ((subtotal * rate + step / 2n) / step) * unit;
}
