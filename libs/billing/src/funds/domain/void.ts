import { ConflictError, monthOf, type Day } from '@adtill/kernel';
import { Account } from '../../ledger/domain/account';
import { isExpired } from '../../ledger/domain/grants';
import {
  VOID_KINDS,
  type Movement,
  type MovementFacts,
  type VoidableKind,
} from '../../ledger/domain/movement';
import { UNLINKED } from './movement-drafts';

export const VOIDABLE_NAMES: Readonly<Record<VoidableKind, string>> = {
  payment: 'payment',
  fee: 'fee',
  promo_credit: 'promotional credit',
  opening_funds: 'opening item',
  opening_invoice: 'opening item',
};

type Voided = Pick<MovementFacts, 'amount' | 'date'> &
  Partial<Pick<MovementFacts, 'invoiceId' | 'campaignId' | 'channel'>>;

const VOIDED: Readonly<
  Record<VoidableKind, (movement: Movement, account: Account, today: Day) => Voided>
> = {
  // A chargeback happens when it is entered, so the payment's own period stays as it was.
  payment: ({ amount, invoiceId, channel, date }, _, today) => {
    if (channel === 'card') {
      throw new ConflictError(
        'card_payment',
        'A card payment cannot be voided. Refund it in Stripe: refunds and disputes are booked from there',
      );
    }
    return { amount, invoiceId, channel, date: date > today ? date : today };
  },

  // Dated as the fee, so that the two cancel in the month that would have invoiced it.
  fee: ({ amount, campaignId, invoiceId, date }, account) => {
    if (invoiceId !== null || account.isClosed(monthOf(date))) {
      throw new ConflictError(
        'already_invoiced',
        'This fee is on an invoice already. Issue a credit note for it instead',
      );
    }
    return { amount, campaignId, date };
  },

  promo_credit: ({ reference }, account, today) => {
    const grant = account.state.grants.find((other) => other.reference === reference);
    if (!grant || isExpired(grant, today)) {
      throw new ConflictError(
        'nothing_left',
        'This promotional credit is spent or has expired, so nothing is left to void',
      );
    }
    return { amount: grant.remaining, date: today };
  },
  // Dated as the item, so that the mistake is in no period's figures.
  opening_funds: ({ amount, date }) => ({ amount, date }),
  opening_invoice: ({ amount, date, invoiceId }) => ({ amount, date, invoiceId }),
};

export function voidOf(
  { kind, movement, reason }: { kind: VoidableKind; movement: Movement; reason: string },
  account: Account,
  now: Date,
): MovementFacts {
  const { reference, referenceUse } = movement;
  const voided = VOIDED[kind](movement, account, account.today(now));
  return { kind: VOID_KINDS[kind], ...UNLINKED, reference, referenceUse, ...voided, note: reason };
}
