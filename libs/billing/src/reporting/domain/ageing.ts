import { addDays, sum, type Day, type Money } from '@adtill/kernel';
import type { Unpaid } from './unpaid';

/** What is unpaid, by how many days it is past due. */
export interface Ageing {
  readonly notDue: Money;
  readonly upTo30: Money;
  readonly upTo60: Money;
  readonly upTo90: Money;
  readonly over90: Money;
  readonly total: Money;
}

/** Invoices from before `issuedFrom` are left out. */
export function ageingOf(unpaid: readonly Unpaid[], asOf: Day, issuedFrom: Day | null): Ageing {
  const invoices = unpaid.filter(({ issuedOn }) => issuedOn >= (issuedFrom ?? issuedOn));
  const laterThan = (days: number): Money => {
    const limit = addDays(asOf, -days);
    return sum(invoices, ({ dueOn, amountDue }) => (dueOn < limit ? amountDue : 0n));
  };
  const total = sum(invoices, ({ amountDue }) => amountDue);
  return {
    notDue: total - laterThan(0),
    upTo30: laterThan(0) - laterThan(30),
    upTo60: laterThan(30) - laterThan(60),
    upTo90: laterThan(60) - laterThan(90),
    over90: laterThan(90),
    total,
  };
}
