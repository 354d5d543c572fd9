import { least, required, roundDown, sum, type Id } from '@adtill/kernel';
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
 * Credits what the invoice's lines drop without the reversed events, given the usage that is `left`.
 * A discount and a reversal add up, but never to more than the invoice.
 */
export function reversalCredit(
  creditable: CreditableInvoice,
  left: readonly Usage[],
  reversed: readonly ReversedUsage[],
): Credit {
  const { currency, lines: invoiced } = creditable.invoice;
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
  const dropped = sum(drops, ({ amount }) => amount);
  const subtotal = least(dropped, netOfNotes(creditable, 'subtotal'));
  let unassigned = subtotal;
  const lines = drops.flatMap((line) => {
    const amount = least(line.amount, unassigned);
    unassigned -= amount;
    return amount > 0n ? [{ ...line, amount }] : [];
  });

  const revenue = sum(reversed, ({ cash }) => cash);
  return {
    lines,
    entries: { revenue, rounding: dropped - revenue, discounts: subtotal - dropped },
  };
}

/**
 * For a reversal that rounding or earlier credit notes have already refunded. It corrects revenue, and moves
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
