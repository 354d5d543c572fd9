import { atLeastZero, groupBy, least, required, sum, type Money } from '@adtill/kernel';
import { cashPaidIn, isVoidOf, type Movement } from '../../ledger/domain/movement';
import { debtsOf, type Claim } from './settlement';

export type CashMovement = Pick<
  Movement,
  | 'id'
  | 'kind'
  | 'amount'
  | 'reference'
  | 'referenceUse'
  | 'date'
  | 'invoiceId'
  | 'paymentId'
  | 'postingNumber'
>;

/** The part of a payment that went to an invoice. */
export interface Allocation {
  readonly payment: CashMovement;
  readonly invoice: Claim;
  readonly amount: Money;
}

interface Unallocated {
  readonly payment: CashMovement;
  left: Money;
}

/**
 * Divides what each invoice has been paid among the payments, by the rule of `debtsOf`. It is never
 * stored, because a void or a credit note moves money from one invoice to the next.
 * `movements` are the advertiser's movements of cash, oldest first.
 */
export function allocate(
  claims: readonly Claim[],
  movements: readonly CashMovement[],
): Allocation[] {
  const adjustments = groupBy(movements, ({ paymentId }) => paymentId);
  const kept = standingPayments(movements).map((payment) => ({
    payment,
    left: payment.amount + sum(adjustments.get(payment.id) ?? [], cashPaidIn),
  }));
  const payments = kept.map(({ payment, left }) => ({ payment, left: atLeastZero(left) }));
  const byInvoice = groupBy(payments, ({ payment }) => payment.invoiceId);
  const debts = debtsOf({ claims, movements });
  const parts = debts.flatMap(({ claims: versions, current, paidByName }) =>
    take(
      versions.flatMap(({ id }) => byInvoice.get(id) ?? []),
      paidByName,
      current,
    ),
  );
  for (const refund of movements.filter(({ kind }) => kind === 'refund')) {
    // A refund returns the money that came last before it, or else what came next.
    const later = payments.filter(({ payment }) => payment.postingNumber > refund.postingNumber);
    const earlier = payments.slice(0, payments.length - later.length).reverse();
    take([...earlier, ...later], refund.amount, null);
  }
  // What a card took back beyond its own payment comes out of the latest money.
  take(
    [...payments].reverse(),
    sum(kept, ({ left }) => atLeastZero(-left)),
    null,
  );
  for (const { current, owed, paidByName, due } of debts)
    parts.push(...take(payments, owed - paidByName - due, current));

  const merged = groupBy(parts, ({ payment, invoice }) => `${payment.id} ${invoice.id}`);
  return Array.from(merged.values(), (same) => ({
    ...required(same[0], 'a part of a payment'),
    amount: sum(same, ({ amount }) => amount),
  })).sort((a, b) => a.payment.postingNumber - b.payment.postingNumber);
}

/** A prepaid balance that was brought over counts as a payment. */
function standingPayments(movements: readonly CashMovement[]): CashMovement[] {
  const voids = groupBy(
    movements.filter(({ kind }) => kind === 'void' || kind === 'opening_funds_void'),
    ({ reference }) => reference,
  );
  return movements.filter(
    (payment) =>
      (payment.kind === 'payment' || payment.kind === 'opening_funds') &&
      !voids.get(payment.reference)?.some((voiding) => isVoidOf(voiding, payment)),
  );
}

function take<For>(
  payments: readonly Unallocated[],
  wanted: Money,
  invoice: For,
): { payment: CashMovement; invoice: For; amount: Money }[] {
  const parts = [];
  let missing = wanted;
  for (const unallocated of payments) {
    if (missing <= 0n) break;
    const amount = least(missing, unallocated.left);
    if (amount === 0n) continue;
    unallocated.left -= amount;
    missing -= amount;
    parts.push({ payment: unallocated.payment, invoice, amount });
  }
  return parts;
}
