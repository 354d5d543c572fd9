import type { Id } from '@adtill/kernel';
import type { MovementKind } from '../../ledger/domain/movement';
import { amountsDue } from './settlement';

const moved = (kind: MovementKind, amount: number, invoiceId: string | null = null) => ({
  kind,
  amount: BigInt(amount),
  invoiceId: invoiceId as Id | null,
});
const paid = (amount: number, invoiceId?: string) => moved('payment', amount, invoiceId);

function dueOf(movements: ReturnType<typeof moved>[], changesToLast = {}) {
  const dates = { issuedOn: '2026-11-01', dueOn: '2026-12-01' };
  const claim = (id: string) => ({
    id: id as Id,
    ...dates,
    total: 10n,
    originalId: id as Id,
    number: id,
    rounding: 0n,
    credited: 0n,
    badDebt: 0n,
    bankFees: 0n,
  });
  const claims = [claim('a'), claim('b'), { ...claim('c'), ...changesToLast }];
  return [...amountsDue({ claims, movements }).values()].map(Number);
}

it.each([
  ['money on account goes to the oldest', [paid(14)], [0, 6, 10]],
  ['a named invoice comes first', [paid(7, 'c')], [10, 10, 3]],
  ['an excess goes to the oldest', [paid(13, 'c'), paid(1)], [6, 10, 0]],
  ['a refunded excess settles nothing', [paid(13, 'c'), moved('refund', 3)], [10, 10, 0]],
  [
    'a void reopens the invoice that it names',
    [paid(7, 'c'), paid(2, 'c'), moved('void', 7, 'c')],
    [10, 10, 8],
  ],
  ['a payment for an invoice not yet issued goes to the oldest', [paid(4, 'd')], [6, 10, 10]],
  [
    'fees and promotional credit pay nothing',
    [moved('fee', 5, 'a'), moved('promo_credit', 5)],
    [10, 10, 10],
  ],
  ['no invoice is due more than it says', [moved('refund', 5)], [10, 10, 10]],
  ['nor less than nothing', [paid(99)], [0, 0, 0]],
])('of three invoices of 10, %s', (_, movements, expected) => {
  expect(dueOf(movements)).toEqual(expected);
});

it('takes credit notes and write-offs from what is owed', () => {
  expect(dueOf([], { credited: 1n, rounding: 1n, badDebt: 2n, bankFees: 3n })).toEqual([10, 10, 3]);
});

it('moves the payment of an invoice that is then credited to the oldest', () => {
  expect(dueOf([paid(10, 'c')], { credited: 4n })).toEqual([6, 10, 0]);
});
