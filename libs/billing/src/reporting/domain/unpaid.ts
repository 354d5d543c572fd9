import { sum, type Money } from '@adtill/kernel';
import type { UnpaidInvoice } from '../../invoicing/domain/open-items';
import { debtsOf, type Settlement } from '../../invoicing/domain/settlement';
import { cashPaidIn } from '../../ledger/domain/movement';

export type Unpaid = Pick<UnpaidInvoice, 'issuedOn' | 'dueOn' | 'amountDue'>;

/**
 * What is due on an advertiser's newest invoices, given only the movements that name them, and `balance`:
 * all that it was invoiced less all that it paid. `isWhole` says that no older invoice can be unpaid.
 */
export function unpaidAmongNewest(
  newest: Settlement,
  balance: Money,
): { unpaid: Unpaid[]; isWhole: boolean } {
  const { claims, movements } = newest;
  // All other money goes to the older invoices first, and the balance tells how much they leave.
  const left = sum(debtsOf(newest), ({ owed }) => owed) - sum(movements, cashPaidIn) - balance;
  const debts = debtsOf({
    claims,
    movements: [...movements, { kind: 'payment', invoiceId: null, amount: left }],
  });
  // A reissued invoice is settled in the place of its original, which may be among the older ones.
  const hasOriginals = debts.every(({ claims: [first] }) => first?.id === first?.originalId);
  return {
    unpaid: debts.map(({ current: { issuedOn, dueOn }, due }) => ({
      issuedOn,
      dueOn,
      amountDue: due,
    })),
    isWhole: hasOriginals && sum(debts, ({ due }) => due) === balance,
  };
}
