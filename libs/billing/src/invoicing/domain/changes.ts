import { toValues, type Change, type Money, type Month } from '@adtill/kernel';
import { thresholdAlert } from '../../campaigns/domain/threshold-alerts';
import { Account } from '../../ledger/domain/account';
import { aboutAccount, type Subject } from '../../ledger/domain/changes';
import type { Invoice, StandingInvoice } from './invoice';
import type { Seller } from './seller';

export function monthClosing(account: Account, through: Month): Change {
  return {
    action: 'account.month_closed',
    ...aboutAccount(account),
    before: { closed_through: account.state.closedThrough },
    after: { closed_through: through },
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
  return thresholdAlert({ action: 'invoice.overdue', ...aboutInvoice(invoice, amountDue) });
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
