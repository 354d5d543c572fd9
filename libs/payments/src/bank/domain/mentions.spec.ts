import { fromDecimal } from '@adtill/kernel';
import { findMentions, wordsOf } from './mentions';

const REFERENCE = 'RF18539007547034';
const digitsOf = (text: string) => text.replace(/[^1-9]/g, '');

/** Each invoice is another advertiser's, and is for 100 unless `dues` says otherwise. */
function mentions(text: string, numbers: string[], amount = '55', dues = {}) {
  const words = wordsOf(text);
  const invoices = numbers
    .filter((number) => words.some((word) => digitsOf(word) === digitsOf(number)))
    .map((number) => {
      const due = fromDecimal(dues[number] ?? '100');
      return { advertiserId: number, invoice: { id: number, number, total: due, due } };
    });
  const references = words.includes(REFERENCE) ? [{ advertiserId: 'RF', invoice: null }] : [];
  const found = findMentions(text, [...invoices, ...references] as any, [fromDecimal(amount)]);
  const named = (payees) => payees.map(({ advertiserId }) => advertiserId).join(' ');
  return { clear: named(found.clear), possible: named(found.possible) };
}

const PLAIN = ['INV-1', 'INV-2', 'INV-10', 'INV-12', 'INV-120', 'INV-121'];
const YEARLY = ['INV-2026', 'INV-2026-0001', 'INV-2026-0011', 'INV-2026-0012', 'INV-2026-0120'];

it.each([
  ['INV-1', 'INV-1'],
  ['INV-12', 'INV-12'],
  ['inv12', 'INV-12'],
  ['Inv 12, thanks', 'INV-12'],
  ['INV_12', 'INV-12'],
  ['inv. #12', 'INV-12'],
  ['INV – 12', 'INV-12'],
  ['ＩＮＶ－１２', 'INV-12'],
  ['請求書INV-12の支払い', 'INV-12'],
  ['SVWZ+Rechnung INV-12 vom 01.12.2026', 'INV-12'],
  ['RechnungINV-12', 'INV-12'],
  ['/REMI/INV-12/EREF/NOTPROVIDED', 'INV-12'],
  ['INV-1 20.00 EUR', 'INV-1'],
  ['INV-12 1.12.2026', 'INV-12'],
  ['INV-1,INV-2', 'INV-1 INV-2'],
  ['INV-12 INV-12', 'INV-12'],
  ['INV-13', ''],
  ['INV-1200', ''],
  ['CN-INV-12', ''],
  ['order 12', ''],
])('finds in %j the invoices %j', (text, clear) => {
  expect(mentions(text, PLAIN).clear).toBe(clear);
});

it.each(['INV-2026-0012', 'inv 2026 0012', 'INV20260012', 'INV/2026/12', 'Inv.2026.0012.'])(
  'finds a yearly number in %j, and no shorter one',
  (text) => expect(mentions(text, YEARLY)).toEqual({ clear: 'INV-2026-0012', possible: '' }),
);

it.each([
  ['Invoice 12', PLAIN, 'INV-12'],
  ['Rechnungsnr. 12', PLAIN, 'INV-12'],
  ['INV-12/2026', PLAIN, 'INV-12'],
  ['INV-012', PLAIN, 'INV-12'],
  ['XINV-12', PLAIN, 'INV-12'],
  ['INV-12EREF+123', PLAIN, 'INV-12'],
  ['Re 2026-0012', YEARLY.slice(1), 'INV-2026-0012'],
  ['INV-2026-00 12', YEARLY.slice(1), 'INV-2026-0012'],
  ['INV-2026-001', YEARLY.slice(1), 'INV-2026-0001'],
  ['order 1001', ['1001'], '1001'],
])('takes %j for an invoice only with its amount', (text, numbers, number) => {
  expect(mentions(text, numbers)).toEqual({ clear: '', possible: number });
  expect(mentions(text, numbers, '100')).toEqual({ clear: number, possible: '' });
});

it.each(['INV-1-2', 'INV-1/2', 'INV-1,2', 'INV-1 2', 'INV-1'])(
  'never takes %j for INV-12, even with its amount',
  (text) => expect(mentions(text, PLAIN, '7', { 'INV-12': '7' }).clear).not.toContain('INV-12'),
);

it('lets the amount choose INV-1 in "INV-1 2", where the line may have been broken', () => {
  expect(mentions('INV-1 2', PLAIN)).toEqual({ clear: '', possible: 'INV-1 INV-12' });
  expect(mentions('INV-1 2', PLAIN, '7', { 'INV-1': '7' }).clear).toBe('INV-1');
});

it.each([
  ['1001', '1001'],
  ['Invoice no. 1001', '1001'],
  ['1001.50 paid', ''],
  ['11001', ''],
  ['ref 7-1001', ''],
])('finds a number without letters in %j: %j', (text, clear) => {
  expect(mentions(text, ['1001'])).toEqual({ clear, possible: '' });
});

it('takes no month or date for a yearly number', () => {
  for (const text of ['Ads 2026-11', '2026-11-03'])
    expect(mentions(text, YEARLY, '100')).toEqual({ clear: '', possible: '' });
});

it.each([
  ['RF18 5390 0754 7034', 'RF'],
  ['top-up rf18-5390-0754-7034 100 EUR', 'RF'],
  ['18539007547034', 'RF'],
  ['RF185390075 47034', 'RF'],
  ['RF18 5390 0754 7035', ''],
  ['RF18 5390 0754 70345', ''],
])('finds in %j the payment reference %j', (text, clear) => {
  expect(mentions(text, []).clear).toBe(clear);
});
