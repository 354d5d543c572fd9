import {
  ConflictError,
  formatMoney,
  InvalidError,
  optional,
  parseEach,
  parseField,
  parseFields,
  parsePositiveAmount,
  parsePrice,
  sum,
  type DecimalInput,
  type Id,
  type Money,
} from '@adtill/kernel';
import type { BankLine, NewPart } from './bank-line';
import { partFor } from './decide';
import type { KnownPayment, KnownPayments } from './known-payments';

export const MAX_PARTS = 100;

export interface PartDraft {
  readonly advertiserId: Id | null;
  readonly invoiceId: Id | null;
  readonly paymentId: Id | null;
  readonly amount: DecimalInput | null;
  readonly convertedAmount: DecimalInput | null;
}

/** The whole line, or its parts. */
export type AssignmentDraft = PartDraft | readonly PartDraft[];

/** What billing knows of the ids in a draft. */
export interface Assignable {
  readonly currencies: ReadonlyMap<Id, string>;
  readonly invoiceOwners: ReadonlyMap<Id, Id>;
  readonly payments: ReadonlyMap<Id, KnownPayment>;
}

export function parseAssignment(
  line: BankLine,
  draft: AssignmentDraft,
  known: Assignable,
): NewPart[] {
  const whole = line.amount < 0n ? -line.amount : line.amount;
  const isSplit = !('amount' in draft);
  const parts = isSplit
    ? parseEach('parts', draft, (part) => parsePart(line, part, known, null))
    : [parsePart(line, draft, known, whole)];
  const total = sum(parts, ({ amount }) => amount);
  if (total !== whole) {
    const [wanted, given] = [whole, total].map((amount) => formatMoney(amount, line.currency));
    throw InvalidError.field(
      isSplit ? 'parts' : 'amount',
      `must come to the line’s ${String(wanted)} ${line.currency}, not ${String(given)}`,
    );
  }
  const paymentIds = parts.flatMap(({ paymentId }) => paymentId ?? []);
  if (new Set(paymentIds).size < paymentIds.length)
    throw InvalidError.field('parts', 'must not name a payment twice');
  return parts;
}

function parsePart(
  line: BankLine,
  draft: PartDraft,
  known: Assignable,
  whole: Money | null,
): NewPart {
  const { amount } = parseFields({
    amount: () => {
      const share = optional(draft.amount, (given) => parsePositiveAmount(given, line.currency));
      return share ?? whole ?? missing('is required');
    },
    // Its decimals are checked below, once its currency is known.
    convertedAmount: () => optional(draft.convertedAmount, parsePrice),
  });
  const { advertiserId, currency } = payeeOf(draft, known);
  const convertedAmount = parseField('converted_amount', draft.convertedAmount, (given) => {
    if (currency !== line.currency && draft.paymentId === null)
      return parsePositiveAmount(
        given ?? missing(`is required, because the advertiser pays in ${currency}`),
        currency,
      );
    if (given === null) return null;
    throw new InvalidError('is only for a new payment in another currency');
  });

  if (draft.paymentId === null) {
    if (line.amount < 0n)
      throw InvalidError.field('payment_id', 'is required for a debit, which voids that payment');
    const payment = { paymentAmount: convertedAmount ?? amount, paymentCurrency: currency };
    const { invoiceId } = draft;
    return { kind: 'new', advertiserId, invoiceId, amount, ...payment, paymentId: null };
  }
  const payment = known.payments.get(draft.paymentId);
  if (payment?.advertiserId !== advertiserId || payment.channel !== 'bank')
    throw InvalidError.field(
      'payment_id',
      'names no bank payment of this advertiser, or a voided one',
    );
  // The amounts may differ, by a bank's charges or a rate of exchange.
  return partFor(payment, line.amount < 0n ? 'void' : 'recorded', amount);
}

function payeeOf(draft: PartDraft, known: Assignable): { advertiserId: Id; currency: string } {
  const owner = draft.invoiceId && known.invoiceOwners.get(draft.invoiceId);
  const advertiserId = draft.advertiserId ?? owner;
  if (draft.invoiceId && (!owner || owner !== advertiserId))
    throw InvalidError.field('invoice_id', 'names no invoice of this advertiser');
  if (!advertiserId) throw InvalidError.field('advertiser_id', 'is required');
  const currency = known.currencies.get(advertiserId);
  if (!currency) throw InvalidError.field('advertiser_id', 'names no advertiser');
  return { advertiserId, currency };
}

function missing(detail: string): never {
  throw new InvalidError(detail);
}

/** Whether the line already has these parts, as after a request whose answer was lost. */
export function repeatsAssignment(line: BankLine, draft: AssignmentDraft): boolean {
  const drafts = [draft].flat();
  const isSame = (given: DecimalInput | null, amount: Money, currency: string): boolean => {
    try {
      return given === null || parsePositiveAmount(given, currency) === amount;
    } catch {
      return false;
    }
  };
  return (
    line.status !== 'reopening' &&
    line.parts.length === drafts.length &&
    line.parts.every((part, place) => {
      const given = drafts[place];
      if (!given || (given.advertiserId ?? given.invoiceId) === null) return false;
      const isNew = part.kind === 'new';
      return (
        (given.advertiserId ?? part.advertiserId) === part.advertiserId &&
        given.paymentId === (isNew ? null : part.paymentId) &&
        (!isNew || given.invoiceId === part.invoiceId) &&
        isSame(given.amount, part.amount, line.currency) &&
        isSame(given.convertedAmount, part.paymentAmount, part.paymentCurrency)
      );
    })
  );
}

/** Finance may have typed the payment in while its line waited on the list. */
export function assertNotTyped(
  line: BankLine,
  parts: readonly NewPart[],
  payments: KnownPayments,
): void {
  for (const part of parts.filter(({ kind }) => kind === 'new')) {
    const share = { ...line, amount: part.paymentAmount, currency: part.paymentCurrency };
    const [typed] = payments.possiblyOf(share, part);
    if (!typed) continue;
    throw new ConflictError(
      'already_recorded',
      `${formatMoney(typed.amount, typed.currency)} ${typed.currency} was typed in for ${typed.date}, as ${JSON.stringify(typed.reference)}. If this line is that payment, give "payment_id": "${typed.id}". If it is another, add "is_new": true`,
    );
  }
}
