import { least, type Day, type Money } from '@adtill/kernel';

/** What is left of one grant of promotional credit. */
export interface Grant {
  readonly reference: string;
  readonly remaining: Money;
  /** The last day on which it can be spent. */
  readonly expiresOn: Day | null;
}

export function isExpired({ expiresOn }: Grant, today: Day): boolean {
  return expiresOn !== null && expiresOn < today;
}

/** Keeps grants in the order they are spent: earliest expiry first, and of equal ones the oldest. */
export function withGrant(grants: readonly Grant[], added: Grant): Grant[] {
  const { expiresOn } = added;
  const place =
    expiresOn === null
      ? -1
      : grants.findIndex((grant) => grant.expiresOn === null || grant.expiresOn > expiresOn);
  return grants.toSpliced(place < 0 ? grants.length : place, 0, added);
}

export function afterSpending(grants: readonly Grant[], amount: Money, today: Day): Grant[] {
  let unpaid = amount;
  return grants.flatMap((grant) => {
    const taken = isExpired(grant, today) ? 0n : least(unpaid, grant.remaining);
    unpaid -= taken;
    return taken === grant.remaining ? [] : [{ ...grant, remaining: grant.remaining - taken }];
  });
}
