import { dayWithin, parseFields, sum, type Calendar, type Id, type Money } from '@adtill/kernel';
import type { Account } from '../../ledger/domain/account';
import type { PostingContext } from '../../ledger/domain/posting';
import { parseReason, parseReference, referenceConflict } from '../../ledger/domain/reference';
import type { ReversedUsage } from './reversed-usage';
import {
  isSameSelection,
  parseSelection,
  type EventIdsHasher,
  type KeptSelection,
  type Selection,
  type SelectionDraft,
} from './selection';

export interface ReversalDraft extends SelectionDraft {
  readonly reference: string;
  readonly reason: string;
}

export interface ReversalRequest<Selected = Selection> {
  readonly reference: string;
  readonly reason: string;
  readonly selection: Selected;
}

/** Takes events out of the reports, and gives back what they were billed. */
export interface Reversal extends ReversalRequest<KeptSelection> {
  readonly id: Id;
  readonly advertiserId: Id;
  /** Not counting events that had been reversed before. */
  readonly eventCount: number;
  /** What they were billed, of which `promo` was promotional credit. */
  readonly amount: Money;
  readonly promo: Money;
  /** What came back, before tax. Rounding or earlier credit notes can have returned the rest. */
  readonly returned: Money;
  readonly creditNoteIds: readonly Id[];
  /** Invoices with a higher counter were issued after it was booked, and so without its events. */
  readonly lastInvoiceCounter: number;
  readonly createdAt: Date;
}

export function parseReversal(
  draft: ReversalDraft,
  calendar: Calendar,
  hasher: EventIdsHasher,
): ReversalRequest {
  const named = parseFields({
    reference: () => parseReference(draft.reference),
    reason: () => parseReason(draft.reason),
  });
  return { ...named, selection: parseSelection(draft, calendar, hasher) };
}

export function assertSameReversal(
  first: ReversalRequest<KeptSelection>,
  repeat: ReversalRequest,
): void {
  if (!isSameSelection(first.selection, repeat.selection))
    throw referenceConflict('to reverse other events');
  if (first.reason !== repeat.reason) throw referenceConflict('with another reason');
}

/** All that a preview promises of a reversal. */
export function previewOf(reversal: Reversal): object {
  const { advertiserId, selection, eventCount, amount, promo, returned } = reversal;
  const noteCount = reversal.creditNoteIds.length;
  return { advertiserId, selection, eventCount, amount, promo, returned, noteCount };
}

export function sumReversed(
  reversed: readonly ReversedUsage[],
): Pick<Reversal, 'eventCount' | 'amount' | 'promo'> {
  return {
    eventCount: reversed.reduce((count, { eventCount }) => count + eventCount, 0),
    amount: sum(reversed, ({ cash, promo }) => cash + promo),
    promo: sum(reversed, ({ promo }) => promo),
  };
}

/**
 * Gives back cash that no invoice has yet. The posting is dated in the events' billing month, so
 * that the month's revenue equals its invoice.
 */
export function returnUninvoiced(
  account: Account,
  usage: ReversedUsage,
  reference: string,
  context: PostingContext,
): void {
  const { campaignId, cash } = usage;
  const countsOn = dayWithin(usage.billingMonth, usage.lastDay);
  account.post(
    {
      kind: 'reversal',
      entries: { revenue: cash, receivable: -cash },
      countsOn,
      reference,
      campaignId,
    },
    context,
  );
}
