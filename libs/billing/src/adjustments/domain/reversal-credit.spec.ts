import { fromDecimal, sum, type Actor, type Id, type Money } from '@adtill/kernel';
import fc from 'fast-check';
import { anAccount, NOW } from '../../testing/builders';
import { discountCredit, issueCreditNote, type Credit } from '../../invoicing/domain/credit-note';
import type { Invoice } from '../../invoicing/domain/invoice';
import { issueInvoice } from '../../invoicing/domain/issue-invoice';
import type { Usage } from '../../invoicing/domain/lines';
import type { Numbered } from '../../invoicing/domain/numbering';
import { someDetails } from '../../testing/invoices';
import { reversalCredit } from './reversal-credit';

const CENT = fromDecimal('0.01');
const month = '2026-10';
const id = 'id' as Id;
const context = { actor: 'test' as Actor, now: NOW };
const numbered = { kind: 'invoice', counter: 1, number: 'INV-1' } as Numbered;

const usageOf = (cash: Money): Usage => ({
  campaignId: id,
  name: 'Spring',
  purchaseOrder: null,
  pricingModel: 'cpc',
  billingMonth: month,
  month,
  units: 1n,
  cash,
  promo: 0n,
});

function invoiced(billed: Money, taxRate: bigint) {
  const creditLimit = billed * 3n;
  const account = anAccount({
    balance: -billed,
    uninvoiced: billed,
    creditLimit: creditLimit + CENT,
    taxRate,
  });
  const invoice = issueInvoice(
    { id, month, closesMonth: true, usage: [usageOf(billed)], fees: [] },
    { account, details: someDetails(taxRate), settlement: { claims: [], movements: [] } },
    numbered,
    context,
  );
  const notes: Invoice[] = [];
  const creditable = {
    invoice,
    get credited() {
      return {
        subtotal: sum(notes, ({ subtotal }) => subtotal),
        tax: sum(notes, ({ tax }) => tax),
      };
    },
  };
  const issue = (credit: Credit) => {
    const cause = { reason: 'Bots', reference: 'r', reversalId: null };
    if (credit.lines.length > 0)
      notes.push(issueCreditNote({ id, creditable, credit, cause }, account, numbered, context));
  };
  return { account, creditable, notes, issue };
}

it('refuses a discount of more than is left', () => {
  const { creditable, issue } = invoiced(100n * CENT, 0n);
  issue(discountCredit(creditable, 60n * CENT, 'Goodwill'));
  expect(() => discountCredit(creditable, 41n * CENT, 'Goodwill')).toThrow('Only 0.40 EUR');
});

it('adds up to exactly the invoice once every event is reversed, after any discount', () => {
  const costs = fc.array(fc.bigInt(1n, 5n * CENT), { minLength: 1, maxLength: 8 });
  const rates = fc.constantFrom('0', '7.7', '19', '25', '100').map(fromDecimal);
  const property = fc.property(costs, rates, fc.bigInt(0n, 5n), (events, taxRate, cents) => {
    let left = sum(events, (cash) => cash);
    const { account, creditable, notes, issue } = invoiced(left, taxRate);
    const { invoice } = creditable;
    if (cents > 0n && cents * CENT <= invoice.subtotal)
      issue(discountCredit(creditable, cents * CENT, 'Goodwill'));
    for (const cash of events) {
      const reversed = { ...usageOf(cash), lastDay: `${month}-01`, eventCount: 1 };
      issue(reversalCredit(creditable, [usageOf(left)], [reversed]));
      left -= cash;
    }
    expect(notes.filter(({ subtotal, tax }) => subtotal <= 0n || tax < 0n)).toEqual([]);
    expect(sum(notes, ({ total }) => total)).toBe(invoice.total);
    expect(account.state.balance).toBe(0n);
    for (const { entries } of account.newPostings)
      expect(sum(Object.values(entries), (amount) => amount)).toBe(0n);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
