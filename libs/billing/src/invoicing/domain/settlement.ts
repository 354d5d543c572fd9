import { atLeastZero, groupBy, least, sum, type Id, type Money } from '@adtill/kernel';
import { cashPaidIn, type MovementFacts } from '../../ledger/domain/movement';
import type { Invoice } from './invoice';

export interface Claim extends Pick<Invoice, 'id' | 'issuedOn' | 'dueOn' | 'total' | 'writtenOff'> {
  /** The total of the invoice's credit notes. */
  readonly credited: Money;
}

/** All that decides what is due on one advertiser's invoices. */
export interface Settlement {
  /** Its invoices, oldest first. */
  readonly claims: readonly Claim[];
  /** Its movements. Those of one kind that name the same invoice may be summed. */
  readonly movements: readonly Pick<MovementFacts, 'kind' | 'invoiceId' | 'amount'>[];
}

/**
 * A payment settles the invoice that it names. All other money settles the oldest invoices first:
 * a payment that names none or one that is not issued yet, and what an invoice was overpaid.
 */
export function amountsDue({ claims, movements }: Settlement): Map<Id, Money> {
  const byInvoice = groupBy(movements, ({ invoiceId }) => invoiceId);
  let spare = sum(movements, cashPaidIn);
  const unpaid = claims.map(({ id, total, writtenOff, credited }) => {
    const owed = total - writtenOff - credited;
    const paidByName = least(owed, sum(byInvoice.get(id) ?? [], cashPaidIn));
    spare -= paidByName;
    return { id, rest: owed - paidByName };
  });
  return new Map(
    unpaid.map(({ id, rest }) => {
      const covered = least(rest, atLeastZero(spare));
      spare -= covered;
      return [id, rest - covered];
    }),
  );
}
