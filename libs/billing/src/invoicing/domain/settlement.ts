import { atLeastZero, least, sum, type Id, type Money } from '@adtill/kernel';

export interface Claim {
  readonly invoiceId: Id;
  /** The invoice's total, less its credit notes and what was written off. */
  readonly owed: Money;
  /** Payments that name this invoice, less those that were voided. */
  readonly paidByName: Money;
}

export interface Settlement {
  /** All of an advertiser's invoices, oldest first. */
  readonly claims: readonly Claim[];
  /** Payments that name no invoice, less refunds and those that were voided. */
  readonly paidOnAccount: Money;
}

/** A payment settles the invoice that it names. Any other money, and any excess, goes to the oldest. */
export function amountsDue({ claims, paidOnAccount }: Settlement): Map<Id, Money> {
  let spare = atLeastZero(
    paidOnAccount + sum(claims, ({ owed, paidByName }) => atLeastZero(paidByName - owed)),
  );
  return new Map(
    claims.map(({ invoiceId, owed, paidByName }) => {
      const rest = atLeastZero(owed - paidByName);
      const covered = least(rest, spare);
      spare -= covered;
      return [invoiceId, rest - covered];
    }),
  );
}
