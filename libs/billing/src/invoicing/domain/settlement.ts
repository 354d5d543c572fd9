import { atLeastZero, groupBy, least, required, sum, type Id, type Money } from '@adtill/kernel';
import { cashPaidIn, type MovementFacts } from '../../ledger/domain/movement';
import { originalIdOf, type Due, type Invoice } from './invoice';

export interface Claim extends Pick<Invoice, 'id' | 'number' | 'issuedOn' | 'dueOn' | 'total'> {
  /** Its own id, unless it replaces another invoice. */
  readonly originalId: Id;
  /** The minor unit that was written off when it was issued, if any. */
  readonly rounding: Money;
  /** The total of the invoice's credit notes, or all of an opening invoice that was voided. */
  readonly credited: Money;
  /** What is written off and not written back. */
  readonly badDebt: Money;
  readonly bankFees: Money;
}

/** All that decides what is due on one advertiser's invoices. */
export interface Settlement {
  /** Its invoices, oldest first. */
  readonly claims: readonly Claim[];
  /** Its movements. Those of one kind that name the same invoice may be summed. */
  readonly movements: readonly Pick<MovementFacts, 'kind' | 'invoiceId' | 'amount'>[];
}

/** An invoice and those that it replaced, which are settled as one, in the place of the first. */
export interface Debt {
  readonly claims: readonly Claim[];
  readonly current: Claim;
  /** What there is to pay in all. */
  readonly owed: Money;
  readonly paidByName: Money;
  readonly due: Money;
}

export function claimOf(invoice: Omit<Invoice, 'dueAtIssue'>): Claim {
  const { id, number, issuedOn, dueOn, total, writtenOff: rounding } = invoice;
  const untouched = { credited: 0n, badDebt: 0n, bankFees: 0n };
  return {
    id,
    number,
    issuedOn,
    dueOn,
    total,
    rounding,
    originalId: originalIdOf(invoice),
    ...untouched,
  };
}

/**
 * A payment settles the invoice that it names. All other money settles the oldest invoices first:
 * a payment that names none or one that is not issued yet, and what an invoice was overpaid.
 */
export function debtsOf(settlement: Settlement): Debt[] {
  const byInvoice = groupBy(settlement.movements, ({ invoiceId }) => invoiceId);
  const byOriginal = groupBy(settlement.claims, ({ originalId }) => originalId);
  const debts = Array.from(byOriginal.values(), (claims) => {
    const owed = sum(claims, (c) => c.total - c.rounding - c.credited - c.badDebt - c.bankFees);
    const named = sum(claims, ({ id }) => sum(byInvoice.get(id) ?? [], cashPaidIn));
    const current = required(claims.at(-1), 'the latest invoice');
    // A card's refunds and disputes together can take back more than it paid.
    return { claims, current, owed, paidByName: least(owed, atLeastZero(named)) };
  });
  let spare = sum(settlement.movements, cashPaidIn) - sum(debts, ({ paidByName }) => paidByName);
  return debts.map((debt) => {
    const rest = debt.owed - debt.paidByName;
    const covered = least(rest, atLeastZero(spare));
    spare -= covered;
    return { ...debt, due: rest - covered };
  });
}

/** The debt that an invoice is part of, whether or not it was replaced. */
export function debtOf(settlement: Settlement, invoiceId: Id): Debt {
  const debt = debtsOf(settlement).find(({ claims }) => claims.some(({ id }) => id === invoiceId));
  return required(debt, 'the debt of an invoice');
}

/** What an invoice need not be paid. Write-offs pass to the invoice that replaces it. */
export function deductionsOf(
  settlement: Settlement,
  invoiceId: Id,
): { credited: Money; writtenOff: Money } {
  const { claims, current, owed } = debtOf(settlement, invoiceId);
  const { total, credited } = claims.find(({ id }) => id === invoiceId) ?? current;
  return {
    credited,
    writtenOff: current.id === invoiceId ? total - credited - atLeastZero(owed) : 0n,
  };
}

/** Leaves out the invoices that were replaced. */
export function amountsDue(settlement: Settlement): Map<Id, Money> {
  return new Map(debtsOf(settlement).map(({ current, due }) => [current.id, due]));
}

export function duesOf(settlement: Settlement): Map<Id, Due> {
  const dues = new Map<Id, Due>();
  for (const debt of debtsOf(settlement)) {
    for (const { id } of debt.claims) dues.set(id, { amount: 0n, settledAs: 'cancelled' });
    dues.set(debt.current.id, { amount: debt.due, settledAs: settledAs(debt) });
  }
  return dues;
}

function settledAs({ claims, current }: Debt): Due['settledAs'] {
  if (sum(claims, ({ badDebt }) => badDebt) > 0n) return 'uncollectible';
  return current.total > 0n && current.credited === current.total ? 'cancelled' : 'paid';
}
