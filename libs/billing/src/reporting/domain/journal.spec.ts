import { fromDecimal, toDecimal } from '@adtill/kernel';
import { journalLines } from './journal';

it.each([
  ['JPY', { receivable: '2.5', revenue: '-2.5' }, ['3', '-3']],
  ['KWD', { receivable: '0.0014', revenue: '-0.0014' }, ['0.001', '-0.001']],
  ['EUR', { receivable: '-1.01', revenue: '1.005', rounding: '0.005' }, ['-1.01', '1.01', '0']],
])('rounds an entry in %s so that it still balances', (currency, amounts, expected) => {
  const entries = Object.entries(amounts).map(([name, amount]) => [name, fromDecimal(amount)]);
  const lines = journalLines(Object.fromEntries(entries), currency);
  expect(lines.map(({ rounded }) => toDecimal(rounded))).toEqual(expected);
});
