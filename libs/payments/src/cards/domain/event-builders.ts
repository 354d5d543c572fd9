import {
  formatMoney,
  toValues,
  type EventFacts,
  type Id,
  type Month,
  type NewEvent,
} from '@adtill/kernel';
import {
  AutoTopUpConsented,
  AutoTopUpLimitReached,
  AutoTopUpStopped,
  AutoTopUpTurnedOff,
  CardPaymentFailed,
  CardPaymentNotBooked,
  CardPaymentStarted,
  CardRemoved,
  CardSaved,
  type CardPaymentValues,
  type CardValues,
  type StopReason,
  type TopUpValues,
} from '../../payments.events';
import type { AutoTopUp } from './auto-top-up';
import type { SavedCard } from './card';
import type { CardPayment } from './card-payment';

type Subject = Omit<EventFacts, 'before' | 'after'>;

export function cardPaymentStarted(payment: CardPayment): NewEvent {
  return CardPaymentStarted.create({ ...aboutPayment(payment), after: paymentValues(payment) });
}

export function cardPaymentFailed(payment: CardPayment, message: string): NewEvent {
  const after = { ...paymentValues(payment), message };
  return CardPaymentFailed.create({ ...aboutPayment(payment), after });
}

export function cardPaymentNotBooked(payment: CardPayment, message: string): NewEvent {
  const after = { ...paymentValues(payment), message };
  return CardPaymentNotBooked.create({ ...aboutPayment(payment), after });
}

export function cardSaved(before: SavedCard | null, after: SavedCard): NewEvent {
  const values = { before: before && cardValues(before), after: cardValues(after) };
  return CardSaved.create({ ...about(after), subjectName: after.label, ...values });
}

export function cardRemoved(card: SavedCard): NewEvent {
  const values = { before: cardValues(card), after: null };
  return CardRemoved.create({ ...about(card), subjectName: card.label, ...values });
}

export function consentGiven(topUp: AutoTopUp, card: SavedCard): NewEvent {
  const after = { ...topUpValues(topUp), card: card.label };
  return AutoTopUpConsented.create({ ...about(topUp), before: null, after });
}

export function topUpTurnedOff(topUp: AutoTopUp): NewEvent {
  return AutoTopUpTurnedOff.create({ ...about(topUp), before: topUpValues(topUp), after: null });
}

export function topUpStopped(
  topUp: AutoTopUp,
  why: { reason: StopReason; message: string },
  card: SavedCard | null,
): NewEvent {
  const { amount, currency } = topUpValues(topUp);
  const after = { ...why, amount, currency, card: card?.label ?? null };
  return AutoTopUpStopped.create({ ...about(topUp), before: null, after });
}

export function limitReached(topUp: AutoTopUp, month: Month): NewEvent {
  const { monthly_limit, amount, currency } = topUpValues(topUp);
  const after = { month, monthly_limit, amount, currency };
  return AutoTopUpLimitReached.create({ ...about(topUp), before: null, after });
}

function about({ advertiserId }: { advertiserId: Id }): Subject {
  return { subjectId: advertiserId, subjectName: null, advertiserId };
}

function aboutPayment(payment: CardPayment): Subject & { before: null } {
  return { ...about(payment), subjectId: payment.id, before: null };
}

function paymentValues({ kind, amount, currency, invoiceId }: CardPayment): CardPaymentValues {
  return { kind, amount: formatMoney(amount, currency), currency, invoice_id: invoiceId };
}

function cardValues({ label, expires }: SavedCard): CardValues {
  return { card: label, expires };
}

function topUpValues({ below, amount, monthlyLimit, currency }: AutoTopUp): TopUpValues {
  return toValues({ below, amount, monthlyLimit, currency }, currency);
}
