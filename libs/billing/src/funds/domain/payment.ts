import {
  ConflictError,
  formatMoney,
  fromDecimal,
  isStatementReference,
  type Day,
  type Id,
  type Money,
} from '@adtill/kernel';
import type { Account } from '../../ledger/domain/account';
import type { Movement, MovementFacts } from '../../ledger/domain/movement';
import { owedBy } from '../../ledger/domain/owed';
import { describeUse, differenceBetween, referenceConflict } from '../../ledger/domain/reference';

export interface PaymentRequest {
  readonly facts: MovementFacts;
  /** Null if the caller left the date to its default. */
  readonly receivedOn: Day | null;
}

/** A movement, and what has happened to it since. Only a payment can be replaced. */
export interface MovementHistory {
  readonly movement: Movement;
  readonly voidedBy: Movement | null;
  readonly replacedBy: Movement | null;
}

/** A payment that was voided since still counts, so that a late retry does not book it again. */
export function repeatsPayment(request: PaymentRequest, payment: Movement): boolean {
  const { replaces } = request.facts;
  return (
    (replaces === null || replaces === payment.replaces) &&
    differenceFrom(payment, request) === null
  );
}

function differenceFrom(payment: Movement, { facts, receivedOn }: PaymentRequest): string | null {
  const hasOtherDate = receivedOn !== null && receivedOn !== payment.date;
  return differenceBetween(payment, facts) ?? (hasOtherDate ? 'date' : null);
}

export function assertOwed({ state, currency }: Account, amount: Money): void {
  const owed = owedBy(state);
  if (amount <= owed) return;
  throw new ConflictError(
    'more_than_owed',
    `This advertiser owes only ${formatMoney(owed, currency)} ${currency}`,
  );
}

interface NearbyPayment {
  readonly reference: string;
  readonly amount: string;
  readonly currency: string;
  readonly receivedOn: Day;
  readonly invoiceId: Id | null;
  readonly isVoided: boolean;
}

/** `nearby` are the advertiser's bank payments around the day of the new one. */
export function assertNotImported(
  { amount, invoiceId }: MovementFacts,
  nearby: readonly NearbyPayment[],
): void {
  const like = nearby.findLast(
    (payment) =>
      isStatementReference(payment.reference) &&
      !payment.isVoided &&
      // A bank may have kept charges from what was sent for the invoice.
      (fromDecimal(payment.amount) === amount ||
        (invoiceId !== null && payment.invoiceId === invoiceId)),
  );
  if (!like) return;
  throw new ConflictError(
    'already_imported',
    `A bank statement has booked ${like.amount} ${like.currency} for this advertiser on ${like.receivedOn}, which may be this payment`,
  );
}

export function assertReplaceable({ voidedBy, replacedBy }: MovementHistory): void {
  if (!voidedBy)
    throw new ConflictError('not_voided', 'Only a voided payment can be replaced. Void it first');
  if (replacedBy) {
    throw new ConflictError(
      'already_replaced',
      `That payment was already replaced, by ${replacedBy.id}. To correct the replacement, void it and replace it in turn`,
    );
  }
}

/** The error for a new payment with a used reference. The history is of the last payment that used it. */
export function paymentConflict(
  request: PaymentRequest,
  { movement, voidedBy, replacedBy }: MovementHistory,
  currency: string,
): ConflictError {
  const use = describeUse(movement.amount, currency, differenceFrom(movement, request));
  if (!voidedBy) {
    return referenceConflict(
      use,
      'Give a new payment a reference of its own. To correct that one, void it and then replace it',
    );
  }
  return referenceConflict(
    use,
    replacedBy
      ? `That payment was voided, and replaced under the reference ${JSON.stringify(replacedBy.reference)}. To correct the replacement, void it and replace it in turn`
      : `That payment was voided. To enter it again, add "replaces": "${movement.id}"`,
  );
}
