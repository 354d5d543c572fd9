import { fromDecimal as money, sum, toDecimal, type Actor } from '@adtill/kernel';
import fc from 'fast-check';
import type { BillableMonth } from '../../invoicing/domain/lines';
import type { Account } from '../../ledger/domain/account';
import { choiceFor, taxSetAside } from '../../ledger/domain/tax-schedule';
import { anAccount, NOW } from '../../testing/builders';
import { changeTax, type TaxChanges } from './change-tax';

const MONTHS = ['2026-09', '2026-10', '2026-11', '2026-12'];

const ratesOf = ({ state }: Account) =>
  MONTHS.map((month) => toDecimal(choiceFor(state, month).taxRate)).join(' ');
const billable = (month: string, amount: bigint) =>
  ({ month, usage: [], fees: [{ amount }] }) as unknown as BillableMonth;

it.each<[TaxChanges, string, number]>([
  [{ taxRate: 22 }, '19 19 22 22', 1],
  [{ taxRate: 19 }, '19 19 19 19', 0],
  [{ taxRate: 22, taxRateFrom: '2026-12' }, '19 19 21 22', 2],
  [{ taxRate: 22, taxRateFrom: '2026-10' }, '19 22 22 22', 1],
  [{ taxRate: 21, taxRateFrom: '2026-11' }, '19 19 21 21', 1],
  [{ taxRate: 21, taxRateFrom: '2026-12' }, '19 19 21 21', 1],
  [{ taxRateFrom: '2026-12' }, '19 19 19 21', 1],
  [{ taxRateFrom: '2026-10' }, '19 21 21 21', 1],
  [{ taxRateFrom: null }, '21 21 21 21', 0],
])('after 19 and then 21 from November, %j gives %s', (changes, rates, earlierPeriods) => {
  const account = anAccount({ taxRate: money('19') });
  changeTax(account, { taxRate: 21, taxRateFrom: '2026-11' }, [], NOW);
  changeTax(account, changes, [], NOW);
  expect(ratesOf(account)).toBe(rates);
  expect(account.state.earlierTax).toHaveLength(earlierPeriods);
});

it('takes a corrected rate only as far as the funds cover it', () => {
  const correct = (taxRate: string) => {
    const state = { balance: money('20'), uninvoiced: money('100'), taxRate: money('7') };
    changeTax(anAccount(state), { taxRate }, [], NOW);
  };
  expect(() => correct('20.0001')).toThrow('do not cover');
  expect(() => correct('20')).not.toThrow();
});

it('corrects a future rate even while the account is past its limit', () => {
  const account = anAccount({ uninvoiced: money('100'), taxRate: money('19') });
  changeTax(
    account,
    { taxRate: 20, taxRateFrom: '2026-12' },
    [billable('2026-11', money('100'))],
    NOW,
  );
  changeTax(account, { taxRate: 21 }, [], NOW);
  expect([account.isPastLimit, ratesOf(account)]).toEqual([true, '19 19 19 21']);
});

it('sets aside each month’s tax at that month’s rate, whatever the order of changes and charges', () => {
  const month = fc.constantFrom(...MONTHS);
  const step = fc.oneof(
    fc.record({ month, spend: fc.bigInt(1n, 1000n) }),
    fc.record(
      { taxRate: fc.constantFrom(0, 7, 19), taxRateFrom: fc.option(month) },
      { requiredKeys: [] },
    ),
  );
  const property = fc.property(fc.array(step), (steps) => {
    const account = anAccount({ creditLimit: money('1') });
    const open: BillableMonth[] = [];
    for (const each of steps) {
      if (!('spend' in each)) {
        changeTax(account, each, open, NOW);
        continue;
      }
      const entries = { receivable: each.spend, revenue: -each.spend };
      const draft = {
        kind: 'charge',
        entries,
        countsOn: `${each.month}-10`,
        reference: 'e',
      } as const;
      account.post(draft, { actor: 'test' as Actor, now: NOW });
      open.push(billable(each.month, each.spend));
    }
    const { state } = account;
    expect(taxSetAside(state, state.uninvoiced)).toBe(
      sum(open, ({ month, fees }) => fees[0]!.amount * choiceFor(state, month).taxRate),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
