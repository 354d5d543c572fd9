import { atLeastZero, minorUnit, roundDown, type Money } from '@adtill/kernel';
import { headroomOf, type AccountState } from './account-state';
import { HUNDRED_PER_CENT } from './tax';
import { taxSetAside } from './tax-schedule';

/**
 * What would be due if everything were invoiced now, and so rounded as an invoice is: the amount
 * down, and its tax half up. Whatever was paid, credited or written off is already taken off.
 */
export function owedBy(state: AccountState): Money {
  const { currency, uninvoiced } = state;
  const unit = minorUnit(currency);
  const net = roundDown(uninvoiced, currency);
  const tax = roundDown(taxSetAside(state, net) / HUNDRED_PER_CENT + unit / 2n, currency);
  const owed = roundDown(atLeastZero(invoicedLessPaid(state) + net + tax), currency);
  // An invoice writes off the unit by which rounding its tax would leave a prepaid advertiser owing.
  return state.creditLimit === 0n && headroomOf(state) >= 0n ? 0n : owed;
}

/** The part that is on invoices. Payments settle those first. */
export function owedOnInvoices(state: AccountState): Money {
  return roundDown(atLeastZero(invoicedLessPaid(state)), state.currency);
}

function invoicedLessPaid({ balance, uninvoiced }: AccountState): Money {
  return -balance - uninvoiced;
}
