import { addDays, minorUnit, sum, type Id, type Money, type Month } from '@adtill/kernel';
import type { Account } from '../../ledger/domain/account';
import { legalNameOf, taxCategoryOf, type Buyer } from '../../ledger/domain/buyer';
import type { PostingContext } from '../../ledger/domain/posting';
import { taxOn } from '../../ledger/domain/tax';
import type { Invoice, InvoiceKind } from './invoice';
import { feeLine, usageLine, type Fee, type Usage } from './lines';
import type { Seller } from './seller';
import { amountsDue, type Settlement } from './settlement';

export interface InvoiceContent {
  readonly id: Id;
  readonly month: Month;
  readonly closesMonth: boolean;
  readonly usage: readonly Usage[];
  readonly fees: readonly Fee[];
}

export interface Numbering {
  readonly seller: Seller;
  /** The counter of the last document of the same kind. */
  readonly last: number | null;
}

export function nextNumber(
  kind: InvoiceKind,
  { seller, last }: Numbering,
): Pick<Invoice, 'kind' | 'counter' | 'number'> {
  const first = kind === 'invoice' ? seller.firstInvoiceNumber : 1;
  const counter = last === null ? first : last + 1;
  return {
    kind,
    counter,
    number: `${kind === 'invoice' ? '' : 'CN-'}${seller.invoicePrefix}${counter}`,
  };
}

/** Makes the invoice, posts its tax, and writes off what rounding its lines down took away. */
export function issueInvoice(
  content: InvoiceContent,
  { account, buyer, settlement }: { account: Account; buyer: Buyer; settlement: Settlement },
  numbering: Numbering,
  context: PostingContext,
): Invoice {
  const { id, month, closesMonth, usage, fees } = content;
  const { currency, taxRate } = account.state;
  const { seller } = numbering;
  const numbered = nextNumber('invoice', numbering);
  const lines = [...usage.map((used) => usageLine(used, currency)), ...fees.map(feeLine)];
  const exact = sum(usage, ({ cash }) => cash) + sum(fees, ({ amount }) => amount);
  const subtotal = sum(lines, ({ amount }) => amount);
  const tax = taxOn(subtotal, taxRate, currency);
  const writtenOff = postInvoice(
    account,
    { exact, subtotal, tax, reference: numbered.number },
    context,
  );
  const issuedOn = account.today(context.now);
  const dueOn = addDays(issuedOn, buyer.paymentTermsDays);
  const total = subtotal + tax;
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
    advertiserId: account.id,
    month,
    closesMonth,
    issuedOn,
    dueOn,
    overdueAt: account.calendar.startOf(addDays(dueOn, 1)),
    currency,
    seller: {
      legalName: seller.legalName,
      country: seller.country,
      taxId: seller.taxId,
      address: seller.address,
      email: null,
    },
    buyer: {
      legalName: legalNameOf(buyer),
      country: buyer.country,
      taxId: buyer.taxId,
      address: buyer.address,
      email: buyer.billingEmail,
    },
    paymentInstructions: seller.paymentInstructions,
    taxCategory: taxCategoryOf(buyer, taxRate),
    taxRate,
    lines,
    subtotal,
    tax,
    total,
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
    exact,
    subtotal,
    tax,
    reference,
  }: { exact: Money; subtotal: Money; tax: Money; reference: string },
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
  account.markInvoiced(exact);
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
