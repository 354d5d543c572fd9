import { data as iso4217 } from 'currency-codes';
import { subtract, toUnits } from './decimal';

const MINOR_DIGITS = new Map(iso4217.map(({ code, digits }) => [code, digits]));

const formats = new Map<string, Intl.NumberFormat>();

/** Intl reads a string as an exact decimal, so no amount passes through a float. */
function format(value: string | number, options: Intl.NumberFormatOptions): string {
  const key = JSON.stringify(options);
  const formatter = formats.get(key) ?? new Intl.NumberFormat('en', options);
  formats.set(key, formatter);
  // A line may break after a hyphen, but not after a minus sign.
  return formatter.format(value as Intl.StringNumericLiteral | number).replace('-', '−');
}

/** From the ISO 4217 table that invoices use. Intl's own gives HUF, IDR and others no decimals. */
export function minorDigits(currency: string): number {
  return MINOR_DIGITS.get(currency) ?? 2;
}

export function isCurrency(code: string): boolean {
  return MINOR_DIGITS.has(code);
}

function formatAmount(amount: string, currency: string, mostDigits: number): string {
  const digits = minorDigits(currency);
  return format(amount, {
    style: 'currency',
    currency,
    signDisplay: 'negative',
    minimumFractionDigits: digits,
    maximumFractionDigits: Math.max(digits, mostDigits),
  });
}

/** Rounded to the currency's digits. */
export function formatMoney(amount: string, currency: string): string {
  return formatAmount(amount, currency, 0);
}

/** With every digit: for rates, single events and the ledger. */
export function formatExactMoney(amount: string, currency: string): string {
  return formatAmount(amount, currency, 9);
}

/** An average, which can be a small part of a cent. */
export function formatPrice(amount: string, currency: string): string {
  return formatAmount(amount, currency, 3);
}

/** For the axis of a chart. */
export function formatCompact(value: number, currency?: string): string {
  const style = currency ? 'currency' : 'decimal';
  return format(value, { style, currency, notation: 'compact', maximumSignificantDigits: 3 });
}

export function formatCount(count: number | string): string {
  return format(count, { maximumFractionDigits: 2 });
}

/** "0.02" is 2%. */
export function formatPercent(ratio: string | number): string {
  return format(ratio, { style: 'percent', maximumFractionDigits: 2 });
}

/** "Up 20%", to the nearest percent. Null if there was nothing before to compare with. */
export function formatChange(amount: string, before: string): string | null {
  const [change, base] = [toUnits(subtract(amount, before)), toUnits(before)];
  if (base <= 0n) return null;
  const percent = ((change < 0n ? -change : change) * 200n + base) / (base * 2n);
  return `${change < 0n ? 'Down' : 'Up'} ${formatCount(String(percent))}%`;
}

export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}
