import { addDays, minorUnit, sum, type Id, type Money, type Month } from '@adtill/kernel';
import type { Account } from '../../ledger/domain/account';
import type { PostingContext } from '../../ledger/domain/posting';
import type { Invoice } from './invoice';
import { detailedAmounts, type InvoiceDetails } from './invoice-details';
import { exactAmountOf, feeLine, usageLine, type BillableMonth } from './lines';
import type { Numbered } from './numbering';
import { amountsDue, type Settlement } from './settlement';

export interface InvoiceContent extends BillableMonth {
  readonly id: Id;
  readonly closesMonth: boolean;
}

/** Makes the invoice, posts its tax, and writes off what rounding its lines down took away. */
export function issueInvoice(
  content: InvoiceContent,
  {
    account,
    details,
    settlement,
  }: { account: Account; details: InvoiceDetails; settlement: Settlement },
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
  const { subtotal, tax, total } = amounts;
  const writtenOff = postInvoice(
    account,
    { month, exact, subtotal, tax, reference: numbered.number },
    context,
  );
  const issuedOn = account.today(context.now);
  const dueOn = addDays(issuedOn, details.paymentTermsDays);
  const claim = {
    id,
    originalId: id,
    number: numbered.number,
    issuedOn,
    dueOn,
    total,
    rounding: writtenOff,
    credited: 0n,
    badDebt: 0n,
    bankFees: 0n,
  };
  return {
    id,
    ...numbered,
    ...amounts,
    advertiserId: account.id,
    month,
    closesMonth,
    issuedOn,
    dueOn,
    overdueAt: account.calendar.startOf(addDays(dueOn, 1)),
    lines,
    writtenOff,
    dueAtIssue: amountsDue({ ...settlement, claims: [...settlement.claims, claim] }).get(id) ?? 0n,
    credits: null,
    replaces: null,
  };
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
