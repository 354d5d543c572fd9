import {
  dayWithin,
  InvalidError,
  optional,
  parseDay,
  parseEventText,
  parseField,
  parseFields,
  sum,
  type Day,
  type Id,
  type Money,
} from '@adtill/kernel';
import type { ReversedUsage } from './reversed-usage';
import type { Account } from '../../ledger/domain/account';
import type { PostingContext } from '../../ledger/domain/posting';
import { parseReason, parseReference, referenceConflict } from '../../ledger/domain/reference';

export type Selection =
  | { readonly eventIds: readonly string[] }
  | { readonly campaignId: Id; readonly from: Day; readonly to: Day };

export interface ReversalDraft {
  readonly reference: string;
  readonly reason: string;
  readonly eventIds: readonly unknown[] | null;
  readonly campaignId: Id | null;
  readonly from: string | null;
  readonly to: string | null;
}

export interface ReversalRequest {
  readonly reference: string;
  readonly reason: string;
  readonly selection: Selection;
}

/** Takes back what invalid traffic was billed. */
export interface Reversal extends ReversalRequest {
  readonly id: Id;
  readonly advertiserId: Id;
  /** Not counting events that were billed nothing, or had been reversed before. */
  readonly eventCount: number;
  /** What they were billed, of which `promo` was promotional credit. */
  readonly amount: Money;
  readonly promo: Money;
  readonly creditNoteIds: readonly Id[];
  readonly createdAt: Date;
}

export function parseReversal(draft: ReversalDraft): ReversalRequest {
  const { reference, reason, ...period } = parseFields({
    reference: () => parseReference(draft.reference),
    reason: () => parseReason(draft.reason),
    from: () => optional(draft.from, parseDay),
    to: () => optional(draft.to, parseDay),
  });
  return { reference, reason, selection: parseSelection({ ...draft, ...period }) };
}

function parseSelection({ eventIds, campaignId, from, to }: ReversalDraft): Selection {
  if (eventIds) {
    if (campaignId ?? from ?? to)
      throw InvalidError.field('event_ids', 'cannot go with campaign_id, from or to');
    const ids = parseField('event_ids', eventIds, (list) =>
      list.map((id, index) => parseField(String(index), id, parseEventText)),
    );
    return { eventIds: [...new Set(ids)].sort() };
  }
  if (!campaignId)
    throw InvalidError.field('event_ids', 'is required, or else campaign_id, from and to');
  if (from === null || to === null)
    throw InvalidError.field(from === null ? 'from' : 'to', 'is required with campaign_id');
  if (to < from) throw InvalidError.field('to', 'must not be before from');
  return { campaignId, from, to };
}

export function assertSameReversal(first: ReversalRequest, repeat: ReversalRequest): void {
  const spell = (selection: Selection): string =>
    JSON.stringify(
      'eventIds' in selection
        ? selection.eventIds
        : { campaign: [selection.campaignId, selection.from, selection.to] },
    );
  if (spell(first.selection) !== spell(repeat.selection))
    throw referenceConflict('to reverse other events');
  if (first.reason !== repeat.reason) throw referenceConflict('with another reason');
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
  if (cash === 0n) return;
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
