import { fromDecimal as money, toDecimal } from '@adtill/kernel';
import { anAccount, NOW } from '../../testing/builders';

it.each([
  // balance, credit limit, not yet invoiced, tax rate, available
  ['120', '0', '0', '20', '100'],
  ['80', '0', '40', '20', '60'],
  ['20', '0', '100', '20', '0'],
  ['100', '0', '0', '19', '84.033613445'],
  ['-30', '100', '30', '0', '70'],
  ['-30', '0', '30', '0', '0'],
])(
  'balance %s, credit %s and %s to be taxed at %s per cent leave %s',
  (balance, credit, uninvoiced, rate, available) => {
    const account = anAccount({
      balance: money(balance),
      creditLimit: money(credit),
      uninvoiced: money(uninvoiced),
      taxRate: money(rate),
    });
    expect(toDecimal(account.available(NOW))).toBe(available);
  },
);
