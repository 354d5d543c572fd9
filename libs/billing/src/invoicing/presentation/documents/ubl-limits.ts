import { ConflictError, minorDigits } from '@adtill/kernel';
import type { Invoice } from '../../domain/invoice';

const MAX_DECIMALS = 2;

/** Runs before rendering, because an error from another thread loses its class and code. */
export function assertFitsUbl({ currency }: Invoice): void {
  if (minorDigits(currency) <= MAX_DECIMALS) return;
  throw new ConflictError(
    'currency_not_in_ubl',
    `EN 16931 allows two decimals and ${currency} has ${minorDigits(currency)}; use the PDF`,
  );
}
