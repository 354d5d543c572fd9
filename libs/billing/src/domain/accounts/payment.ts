import {
  Calendar,
  ConflictError,
  formatMoney,
  InvalidError,
  optional,
  parseDay,
  parseFields,
  parseName,
  parsePositiveAmount,
  parseText,
  type Actor,
  type Day,
  type DecimalInput,
  type Id,
  type Money,
} from '@adtill/kernel';
import type { Account } from './account';
import { transfer, type Posting } from './posting';

export interface PaymentDraft {
  readonly amount: DecimalInput;
  readonly reference: string;
  readonly receivedOn: string | null;
  readonly method: string | null;
}

export interface PaymentFacts {
  readonly amount: Money;
  /** The payer's own name for it, which counts once within the advertiser. */
  readonly reference: string;
  readonly receivedOn: Day;
  readonly method: string | null;
}

export interface Payment extends PaymentFacts {
  readonly id: Id;
  readonly advertiserId: Id;
  readonly postingNumber: number;
  readonly createdAt: Date;
}

export function parsePayment(draft: PaymentDraft, account: Account, now: Date): PaymentFacts {
  return parseFields({
    amount: () => parsePositiveAmount(draft.amount, account.currency),
    reference: () => parseText(draft.reference, 128).trim(),
    receivedOn: () =>
      optional(draft.receivedOn, (day) => parsePastDay(day, now)) ?? account.today(now),
    method: () => optional(draft.method, parseName),
  });
}

/** The operator's bank may already be a day ahead of the advertiser. */
function parsePastDay(value: string, now: Date): Day {
  const day = parseDay(value);
  if (day > Calendar.of('Pacific/Kiritimati').dayOf(now))
    throw new InvalidError('must not be in the future');
  return day;
}

export function receivePayment(
  account: Account,
  facts: PaymentFacts,
  { id, actor, now }: { id: Id; actor: Actor; now: Date },
): { payment: Payment; posting: Posting } {
  const posting = account.post({
    kind: 'payment',
    entries: transfer(facts.amount, { debit: 'bank', credit: 'receivable' }),
    countsOn: facts.receivedOn,
    reference: facts.reference,
    campaignId: null,
    actor,
    postedAt: now,
  });
  return {
    payment: {
      ...facts,
      id,
      advertiserId: account.id,
      postingNumber: posting.number,
      createdAt: now,
    },
    posting,
  };
}

export function assertRepeat(first: Payment, repeat: PaymentFacts, currency: string): void {
  if (first.amount !== repeat.amount) {
    const amount = formatMoney(first.amount, currency);
    throw new ConflictError(
      'reference_conflict',
      `This reference already belongs to a payment of ${amount} ${currency}`,
    );
  }
}
