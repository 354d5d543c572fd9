const formats = new Map<string, Intl.NumberFormat>();

/** Intl reads a string as an exact decimal, so no amount passes through a float. */
function format(value: string | number, options: Intl.NumberFormatOptions): string {
  const key = JSON.stringify(options);
  const formatter = formats.get(key) ?? new Intl.NumberFormat('en', options);
  formats.set(key, formatter);
  return formatter.format(value as Intl.StringNumericLiteral | number);
}

/** Rounded to the currency's digits. */
export function formatMoney(amount: string, currency: string): string {
  return format(amount, { style: 'currency', currency, signDisplay: 'negative' });
}

/** With every digit: for rates, single events and the ledger. */
export function formatExactMoney(amount: string, currency: string): string {
  return format(amount, { style: 'currency', currency, maximumFractionDigits: 9 });
}

/** An average, which can be a small part of a cent. */
export function formatPrice(amount: string, currency: string): string {
  return format(amount, { style: 'currency', currency, maximumFractionDigits: 3 });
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

/** "1,250.50" becomes "1250.50". A comma that may be a decimal one, as in "1,250", is refused later. */
export function typedAmount(text: string): string {
  const trimmed = text.trim();
  return /^[1-9]\d{0,2}(,\d{3})+(,\d{3}|\.\d+)$/.test(trimmed)
    ? trimmed.replaceAll(',', '')
    : trimmed;
}

export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}
