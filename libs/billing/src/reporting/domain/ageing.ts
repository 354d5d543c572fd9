import { addDays, sum, type Day, type Money } from '@adtill/kernel';
import { amountsDue, type Claim, type Settlement } from '../../invoicing/domain/settlement';

/** What is unpaid, by how many days it is past due. */
export interface Ageing {
  readonly notDue: Money;
  readonly upTo30: Money;
  readonly upTo60: Money;
  readonly upTo90: Money;
  readonly over90: Money;
  readonly total: Money;
}

/** Invoices from before `issuedFrom` are left out, but still take their share of the payments. */
export function ageingOf(settlement: Settlement, asOf: Day, issuedFrom: Day | null): Ageing {
  const due = amountsDue(settlement);
  const claims = settlement.claims.filter(({ issuedOn }) => issuedOn >= (issuedFrom ?? issuedOn));
  const unpaid = ({ id }: Claim): Money => due.get(id) ?? 0n;
  const laterThan = (days: number): Money => {
    const limit = addDays(asOf, -days);
    return sum(claims, (claim) => (claim.dueOn < limit ? unpaid(claim) : 0n));
  };
  const total = sum(claims, unpaid);
  return {
    notDue: total - laterThan(0),
    upTo30: laterThan(0) - laterThan(30),
    upTo60: laterThan(30) - laterThan(60),
    upTo90: laterThan(60) - laterThan(90),
    over90: laterThan(90),
    total,
  };
}
