/**
 * Whether a rate is one that only the operator can agree: free, or below the rate card. With no
 * floor, no paid rate is below the card. The console uses this file too, so it imports nothing.
 */
export function isSpecialDeal(rate: bigint, floor: { readonly rate: bigint } | null): boolean {
  return rate === 0n || rate < (floor?.rate ?? 0n);
}
