import {
  toDecimal,
  toValues,
  type Change,
  type Money,
  type Month,
  type Values,
} from '@adtill/kernel';
import type { Account } from './accounts/account';
import { legalNameOf, taxCategoryOf, type Buyer } from './accounts/buyer';
import type { Grant } from './accounts/grants';
import { crossing } from './crossings';
import type { Movement, MovementKind } from './funds/movement';
import type { Invoice, StandingInvoice } from './invoicing/invoice';
import type { Seller } from './invoicing/seller';
import type { Reversal } from './reversals/reversal';

// What billing tells the audit trail.

const MOVEMENT_ACTIONS: Readonly<Record<MovementKind, Change['action']>> = {
  payment: 'payment.received',
  void: 'payment.voided',
  refund: 'refund.paid',
  promo_credit: 'promo_credit.granted',
  fee: 'fee.charged',
};

export function accountSettings({ state }: Account, buyer: Buyer): Values {
  const { taxId, address, billingEmail, paymentTermsDays } = buyer;
  const settings = {
    creditLimit: state.creditLimit,
    lowFundsThreshold: state.watch.threshold,
    taxRate: toDecimal(state.taxRate),
    taxCategory: taxCategoryOf(buyer, state.taxRate),
    legalName: legalNameOf(buyer),
  };
  return toValues({ ...settings, taxId, address, billingEmail, paymentTermsDays }, state.currency);
}

export function accountChange(account: Account, buyer: Buyer, before: Values): Change {
  const after = accountSettings(account, buyer);
  return { action: 'account.changed', ...about(account), subjectName: buyer.name, before, after };
}

export function monthClosing(account: Account, through: Month): Change {
  return {
    action: 'account.month_closed',
    ...about(account),
    before: { closed_through: account.state.closedThrough },
    after: { closed_through: through },
  };
}

export function grantExpiry(account: Account, grant: Grant): Change {
  const { currency } = account;
  const before = toValues({ ...grant, currency }, currency);
  return {
    action: 'promo_credit.expired',
    ...about(account),
    subjectName: grant.reference,
    before,
    after: null,
  };
}

/** `subjectId` is the movement's own, except that a void is about its payment. */
export function movementChange(account: Account, movement: Movement, subjectId: string): Change {
  const { kind, amount, reference, date, note, invoiceId, campaignId, expiresOn } = movement;
  const { currency, balance } = account.state;
  const facts = { amount, currency, reference, date, note, invoiceId, campaignId, expiresOn };
  return {
    action: MOVEMENT_ACTIONS[kind],
    subjectId,
    subjectName: reference,
    advertiserId: account.id,
    before: null,
    after: toValues({ ...facts, replaces: movement.replaces, balanceAfter: balance }, currency),
  };
}

export function reversalChange(reversal: Reversal, currency: string): Change {
  const { id, advertiserId, reference, reason, eventCount, amount, promo, creditNoteIds } =
    reversal;
  const facts = { amount, promo, currency, reference, reason, eventCount, creditNoteIds };
  return {
    action: 'reversal.made',
    subjectId: id,
    subjectName: reference,
    advertiserId,
    before: null,
    after: toValues(facts, currency),
  };
}

export function issuing(invoice: Invoice): Change {
  return {
    action: `${invoice.kind}.issued`,
    ...aboutInvoice(invoice, invoice.dueAtIssue),
    before: null,
  };
}

export function fallingOverdue({ invoice, amountDue }: StandingInvoice): Change {
  return crossing({ action: 'invoice.overdue', ...aboutInvoice(invoice, amountDue) });
}

export function sellerChange(before: Seller | null, after: Seller): Change {
  return {
    action: 'seller.changed',
    subjectId: 'seller',
    subjectName: after.legalName,
    advertiserId: null,
    before: before && toValues(before),
    after: toValues(after),
  };
}

export function secretRotation(number: number, revoked: number): Change {
  return {
    action: 'link_secret.rotated',
    subjectId: String(number),
    subjectName: null,
    advertiserId: null,
    before: null,
    after: { number, revoked },
  };
}

type Subject = Pick<Change, 'subjectId' | 'subjectName' | 'advertiserId'>;

function about({ id }: Account): Subject {
  return { subjectId: id, subjectName: null, advertiserId: id };
}

function aboutInvoice(invoice: Invoice, amountDue: Money): Subject & Pick<Change, 'after'> {
  const { number, month, issuedOn, dueOn, currency, subtotal, tax, total, credits } = invoice;
  const own = credits
    ? { invoiceId: credits.invoiceId, invoiceNumber: credits.invoiceNumber, reason: credits.reason }
    : { dueOn, amountDue };
  return {
    subjectId: invoice.id,
    subjectName: number,
    advertiserId: invoice.advertiserId,
    after: toValues({ number, month, issuedOn, currency, subtotal, tax, total, ...own }, currency),
  };
}
