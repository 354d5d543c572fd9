import { addDays, minorUnit, sum, type Id, type Money, type Month } from '@adtill/kernel';
import type { Account } from '../../ledger/domain/account';
import type { PostingContext } from '../../ledger/domain/posting';
import type { Invoice } from './invoice';
import { detailedAmounts, type InvoiceDetails } from './invoice-details';
import { exactAmountOf, feeLine, usageLine, type BillableMonth } from './lines';
import type { Numbered } from './numbering';
import { claimOf, debtOf, type Settlement } from './settlement';

export interface InvoiceContent extends BillableMonth {
  readonly id: Id;
  readonly closesMonth: boolean;
}

export interface IssuingFacts {
  readonly account: Account;
  readonly details: InvoiceDetails;
  readonly settlement: Settlement;
}

/** Makes the invoice, posts its tax, and writes off what rounding its lines down took away. */
export function issueInvoice(
  content: InvoiceContent,
  { account, details, settlement }: IssuingFacts,
  numbered: Numbered,
  context: PostingContext,
): Invoice {
  const { id, month, closesMonth, usage, fees } = content;
  const { currency } = account;
  const lines = [...usage.map((used) => usageLine(used, currency)), ...fees.map(feeLine)];
  const exact = exactAmountOf(content);
  const amounts = detailedAmounts(
    details,
    sum(lines, ({ amount }) => amount),
  );
  const { subtotal, tax } = amounts;
  const writtenOff = postInvoice(
    account,
    { month, exact, subtotal, tax, reference: numbered.number },
    context,
  );
  const invoice = {
    id,
    ...numbered,
    ...amounts,
    ...datesOfIssue(account, details, context.now),
    advertiserId: account.id,
    month,
    closesMonth,
    isOpening: false,
    lines,
    writtenOff,
    credits: null,
    replaces: null,
  };
  return withDueAtIssue(invoice, settlement);
}

export function datesOfIssue(
  account: Account,
  { paymentTermsDays }: InvoiceDetails,
  now: Date,
): Pick<Invoice, 'issuedOn' | 'dueOn' | 'overdueAt'> {
  const issuedOn = account.today(now);
  const dueOn = addDays(issuedOn, paymentTermsDays);
  return { issuedOn, dueOn, overdueAt: account.calendar.startOf(addDays(dueOn, 1)) };
}

export function withDueAtIssue(
  invoice: Omit<Invoice, 'dueAtIssue'>,
  settlement: Settlement,
): Invoice {
  const claims = [...settlement.claims, claimOf(invoice)];
  return { ...invoice, dueAtIssue: debtOf({ ...settlement, claims }, invoice.id).due };
}

/** Returns the amount that was written off the invoice's total. */
function postInvoice(
  account: Account,
  {
    month,
    exact,
    subtotal,
    tax,
    reference,
  }: { month: Month; exact: Money; subtotal: Money; tax: Money; reference: string },
  context: PostingContext,
): Money {
  const countsOn = account.today(context.now);
  const writeOff = (amount: Money): void => {
    if (amount > 0n)
      account.post(
        {
          kind: 'write_off',
          entries: { rounding: amount, receivable: -amount },
          countsOn,
          reference,
        },
        context,
      );
  };
  const wasPastLimit = account.isPastLimit;
  account.markInvoiced(exact, month);
  writeOff(exact - subtotal);
  if (tax > 0n)
    account.post(
      { kind: 'tax', entries: { receivable: tax, tax: -tax }, countsOn, reference },
      context,
    );
  // Rounding the tax up can take the account past its limit, by less than one minor unit. That unit
  // is written off, so that a prepaid advertiser never owes.
  const writtenOff = account.isPastLimit && !wasPastLimit ? minorUnit(account.currency) : 0n;
  writeOff(writtenOff);
  return writtenOff;
}
