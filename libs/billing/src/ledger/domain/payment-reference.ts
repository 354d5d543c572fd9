import type { Id } from '@adtill/kernel';

const LEAST = 10n ** 11n;
/** "RF00", with each letter as the number that ISO 11649 gives it. */
const RF00 = 271_500n;

/**
 * An ISO 11649 creditor reference, whose check digits banks test as it is typed. It has only digits
 * after "RF", so that no O is taken for a 0. They come from the random end of the id, so they reveal
 * no count of customers, and two installations that share a bank account do not give out the same.
 */
export function newPaymentReference(advertiserId: Id): string {
  const digits = LEAST + (BigInt(`0x${advertiserId.slice(-12)}`) % (9n * LEAST));
  const check = 98n - ((digits * 1_000_000n + RF00) % 97n);
  return `RF${String(check).padStart(2, '0')}${digits}`;
}
