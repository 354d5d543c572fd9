import { groupBy, indexBy, least, required, roundDown, sum } from '@adtill/kernel';
import {
  netOfNotes,
  type Credit,
  type CreditableInvoice,
} from '../../invoicing/domain/credit-note';
import type { InvoiceLine } from '../../invoicing/domain/invoice';
import { usageLine, type Usage } from '../../invoicing/domain/lines';
import type { Account } from '../../ledger/domain/account';
import type { PostingContext } from '../../ledger/domain/posting';
import type { ReversedUsage } from './reversed-usage';

/**
 * Credits what the invoice's lines drop without the reversed events, given the usage that still has them.
 * A discount and a reversal add up, but never to more than the invoice.
 */
export function reversalCredit(
  creditable: CreditableInvoice,
  billed: readonly Usage[],
  reversed: readonly ReversedUsage[],
): Credit {
  const { currency, lines: invoiced } = creditable.invoice;
  const keyOf = ({ campaignId, month }: Pick<InvoiceLine, 'campaignId' | 'month'>): string =>
    `${campaignId} ${month}`;
  const usageByLine = indexBy(billed, keyOf);
  const usageLines = groupBy(
    invoiced.filter(({ unit }) => unit !== null),
    keyOf,
  );
  const drops = reversed.map((events) => {
    const { units, cash } = events;
    const usage = required(usageByLine.get(keyOf(events)), 'the usage of reversed events');
    const line = usageLines.get(keyOf(events))?.[0] ?? usageLine(usage, currency);
    return {
      ...line,
      quantity: units,
      promo: 0n,
      amount: roundDown(usage.cash, currency) - roundDown(usage.cash - cash, currency),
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
