import { sum, type Money } from '@adtill/kernel';

export const ENTRY_KINDS = [
  'payment',
  'card_refund',
  'card_refund_failed',
  'dispute',
  'dispute_won',
] as const;
type EntryKind = (typeof ENTRY_KINDS)[number];

export const ENTRY_STATES = ['waiting', 'booked', 'refused'] as const;

/** Money that Stripe has moved: a payment, or a later refund or dispute of it, or the undoing of one. */
export interface StripeMovement {
  readonly kind: EntryKind;
  /** Stripe's id. With the kind, it counts once here and in billing. */
  readonly reference: string;
  readonly amount: Money;
  readonly currency: string;
  readonly occurredAt: Date;
  readonly reason: string | null;
}

export interface CardEntry extends StripeMovement {
  readonly state: (typeof ENTRY_STATES)[number];
  /** Why billing would not book it. */
  readonly refusal: string | null;
}

export function entryKey({ kind, reference }: { kind: string; reference: string }): string {
  return `${kind} ${reference}`;
}

/** Entries are only ever added, so an older answer from Stripe cannot undo a newer one. */
export function withMovements(
  entries: readonly CardEntry[],
  movements: readonly StripeMovement[],
): CardEntry[] {
  const known = new Set(entries.map(entryKey));
  const added = movements.filter((movement) => !known.has(entryKey(movement)));
  return [
    ...entries,
    ...added.map((each) => ({ ...each, state: 'waiting' as const, refusal: null })),
  ];
}

/** What these entries bring in, less what they take back. */
export function netOf(entries: readonly StripeMovement[]): Money {
  return sum(entries, ({ kind, amount }) =>
    kind === 'card_refund' || kind === 'dispute' ? -amount : amount,
  );
}

/** Why money is missing from the books. A refused payment that was refunded in full lacks nothing. */
export function bookingProblem(entries: readonly CardEntry[]): string | null {
  const refused = entries.filter(({ state }) => state === 'refused');
  return netOf(refused) === 0n ? null : (refused[0]?.refusal ?? null);
}
