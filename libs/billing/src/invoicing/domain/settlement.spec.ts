import type { Id } from '@adtill/kernel';
import { amountsDue } from './settlement';

it.each([
  ['money on account goes to the oldest', [0, 0, 0], 14, [0, 6, 10]],
  ['a named invoice comes first', [0, 0, 7], 0, [10, 10, 3]],
  ['an excess goes to the oldest', [0, 0, 13], 1, [6, 10, 0]],
  ['a refunded excess settles nothing', [0, 0, 13], -3, [10, 10, 0]],
  ['no invoice is due more than it says', [0, 0, 0], -5, [10, 10, 10]],
  ['nor less than nothing', [0, 0, 0], 99, [0, 0, 0]],
])('of three invoices of 10, %s', (_, named, onAccount, expected) => {
  const claims = named.map((paid, index) => ({
    invoiceId: String(index) as Id,
    owed: 10n,
    paidByName: BigInt(paid),
  }));
  const due = amountsDue({ claims, paidOnAccount: BigInt(onAccount) });
  expect([...due.values()].map(Number)).toEqual(expected);
});
