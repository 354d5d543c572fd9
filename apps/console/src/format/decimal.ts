// Amounts are decimal strings. Sums and comparisons are made in billionths, as on the server.
const SCALE = 9;

export function toUnits(amount: string): bigint {
  const [whole = '', fraction = ''] = amount.split('.');
  return BigInt(whole + fraction.padEnd(SCALE, '0').slice(0, SCALE));
}

function fromUnits(units: bigint): string {
  const digits = (units < 0n ? -units : units).toString().padStart(SCALE + 1, '0');
  return `${units < 0n ? '-' : ''}${digits.slice(0, -SCALE)}.${digits.slice(-SCALE)}`;
}

export function sum(amounts: readonly string[]): string {
  return fromUnits(amounts.reduce((total, amount) => total + toUnits(amount), 0n));
}

export function subtract(amount: string, taken: string): string {
  return fromUnits(toUnits(amount) - toUnits(taken));
}

/** Rounded down, so that 100 is never shown early. */
export function percentOf(part: string, whole: string): number {
  return toUnits(whole) === 0n ? 0 : Number((toUnits(part) * 100n) / toUnits(whole));
}
