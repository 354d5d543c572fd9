import { ForbiddenError, snakeCase, type Caller } from '@adtill/kernel';
import type { Buyer, BuyerChanges } from '../../ledger/domain/buyer';

/** Neither decides a tax treatment: an address has no country of its own. */
const OWN_DETAILS: readonly string[] = ['address', 'billingEmail'] satisfies (keyof BuyerChanges)[];

/**
 * Finance may change everything, and an advertiser's own manager only where its invoices go. It may
 * not clear that, or it could keep its invoices from being issued or sent.
 */
export function assertMayChange(caller: Caller, present: Buyer, changes: BuyerChanges): void {
  if (caller.role !== 'manager') return;
  if (caller.advertiserId === null) throw new ForbiddenError('The role manager may not do this');
  for (const [name, value] of Object.entries(changes)) {
    if (value !== undefined && !OWN_DETAILS.includes(name))
      throw new ForbiddenError(`Only the operator’s finance may change ${snakeCase(name)}`);
    if (value === null) throw mayNotClear(snakeCase(name));
  }
  // Some e-invoices need one even where the country's addresses do not.
  if (present.address?.postalCode && changes.address?.postalCode === null)
    throw mayNotClear('address.postal_code');
}

function mayNotClear(field: string): ForbiddenError {
  return new ForbiddenError(`An advertiser may change its ${field}, but not clear it`);
}
