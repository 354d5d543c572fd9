import { addDays, monthOf, type Id, type Money } from '@adtill/kernel';
import { UNLINKED } from '../../funds/domain/movement-drafts';
import type { AccountParties } from '../../invoicing/domain/account-settings';
import { originalIdOf, type Invoice } from '../../invoicing/domain/invoice';
import { letterheadOf } from '../../invoicing/domain/invoice-details';
import { flatLine } from '../../invoicing/domain/lines';
import type { Seller } from '../../invoicing/domain/seller';
import { NO_TAX } from '../../invoicing/domain/tax-treatment';
import type { Account } from '../../ledger/domain/account';
import type { MovementFacts } from '../../ledger/domain/movement';
import type { InvoiceHeading } from './opening-item';

const BALANCE_REFERENCE = 'Opening balance';

/** It counts for the eve of the books' first day. `version` is 1, or more for a correction. */
export function fundsMovement(
  account: Account,
  amount: Money,
  version: number,
  now: Date,
): MovementFacts {
  const today = account.today(now);
  const { booksStartOn } = account.state;
  return {
    kind: 'opening_funds',
    ...UNLINKED,
    amount,
    reference: BALANCE_REFERENCE,
    referenceUse: version,
    date: booksStartOn !== null && booksStartOn <= today ? addDays(booksStartOn, -1) : today,
    note: null,
  };
}

/** It counts for the invoice's own date, so that the ledger agrees with the ageing on any day. */
export function invoiceMovement({ id, number, total, issuedOn, place }: Invoice): MovementFacts {
  return {
    kind: 'opening_invoice',
    ...UNLINKED,
    amount: total,
    reference: number,
    referenceUse: place.serial,
    date: issuedOn,
    note: null,
    invoiceId: id,
  };
}

/** A correction takes the place of the `voided` invoice, and with it the payments that named that. */
export function openingInvoice(
  { id, amount, number, issuedOn, dueOn }: InvoiceHeading & { id: Id; amount: Money },
  { account, buyer, seller }: AccountParties & { readonly seller: Seller },
  voided: Invoice | null,
): Invoice {
  const month = monthOf(issuedOn);
  return {
    id,
    kind: 'invoice',
    isOpening: true,
    number,
    // It is in none of Adtill's series. Its serial counts its corrections.
    counter: 0,
    place: { year: null, pattern: '', serial: (voided?.place.serial ?? 0) + 1 },
    advertiserId: account.id,
    month,
    closesMonth: false,
    issuedOn,
    dueOn,
    overdueAt: account.calendar.startOf(addDays(dueOn, 1)),
    currency: account.currency,
    ...letterheadOf(seller, buyer),
    ...NO_TAX,
    lines: [flatLine(month, 'Amount brought forward', amount)],
    subtotal: amount,
    tax: 0n,
    total: amount,
    conversion: null,
    writtenOff: 0n,
    dueAtIssue: amount,
    credits: null,
    replaces: voided && {
      invoiceId: voided.id,
      invoiceNumber: voided.number,
      invoiceIssuedOn: voided.issuedOn,
      originalId: originalIdOf(voided),
    },
  };
}
