import type { Day, Month } from './calendar';
import { formatMoney, type Money } from './money';

// How documents and emails write dates and numbers.

export function showDay(day: Day): string {
  return new Date(day).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
}

export function showMonth(month: Month): string {
  const parts = { month: 'long', year: 'numeric', timeZone: 'UTC' } as const;
  return new Date(month).toLocaleDateString('en-GB', parts);
}

export function showCount(count: bigint): string {
  return count.toLocaleString('en');
}

/** A whole number of four digits gets no comma, because many countries read 1,935 as a decimal. */
export function showAmount(amount: Money, currency: string): string {
  const plain = formatMoney(amount, currency);
  return /^-?\d{4}$/.test(plain)
    ? plain
    : plain.replace(/\d+/, (whole) => showCount(BigInt(whole)));
}

/** As IBANs and payment references are printed. */
export function inGroupsOfFour(code: string): string {
  return code.replace(/.{4}(?!$)/g, '$& ');
}
