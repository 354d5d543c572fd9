import { atLeastZero, least, required, roundDown, sum, type Id } from '@adtill/kernel';
import {
  netOfNotes,
  type Credit,
  type CreditableInvoice,
} from '../../invoicing/domain/credit-note';
import { usageLine, type Usage } from '../../invoicing/domain/lines';
import type { Account } from '../../ledger/domain/account';
import type { PostingContext } from '../../ledger/domain/posting';
import type { ReversedUsage } from './reversed-usage';

/**
 * Credits the difference between the invoice, net of its credit notes, and an invoice for the usage
 * that is left. That can be less than was reversed, because rounding and discounts gave some back.
 */
export function reversalCredit(
  creditable: CreditableInvoice,
  left: readonly Usage[],
  reversed: readonly ReversedUsage[],
): Credit {
  const { currency, lines: invoiced } = creditable.invoice;
  const fees = sum(invoiced, ({ unit, amount }) => (unit === null ? amount : 0n));
  const again = fees + sum(left, ({ cash }) => roundDown(cash, currency));
  const subtotal = atLeastZero(netOfNotes(creditable, 'subtotal') - again);

  const drops = reversed.map(({ campaignId, month, units, cash }) => {
    const isSame = (other: { campaignId: Id | null; month: string }): boolean =>
      other.campaignId === campaignId && other.month === month;
    const usage = required(left.find(isSame), 'the usage of reversed events');
    const line =
      invoiced.find((other) => other.unit !== null && isSame(other)) ?? usageLine(usage, currency);
    return {
      ...line,
      quantity: units,
      promo: 0n,
      amount: roundDown(usage.cash + cash, currency) - roundDown(usage.cash, currency),
    };
  });
  let unassigned = subtotal;
  const lines = drops.flatMap((line) => {
    const amount = least(line.amount, unassigned);
    unassigned -= amount;
    return amount > 0n ? [{ ...line, amount }] : [];
  });

  const revenue = sum(reversed, ({ cash }) => cash);
  const dropped = sum(drops, ({ amount }) => amount);
  return {
    lines,
    entries: { revenue, rounding: dropped - revenue, discounts: subtotal - dropped },
  };
}

/**
 * For a reversal that rounding or a discount has already refunded. It corrects revenue, and moves
 * no cash.
 */
export function postCreditWithoutNote(
  account: Account,
  { entries }: Credit,
  reference: string,
  context: PostingContext,
): void {
  if (entries.revenue)
    account.post(
      { kind: 'write_off', entries, countsOn: account.today(context.now), reference },
      context,
    );
}
