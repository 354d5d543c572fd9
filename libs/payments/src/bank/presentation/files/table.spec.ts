import { parseTimeFormat } from '@adtill/importing';
import { toDecimal } from '@adtill/kernel';
import { readStatementFile } from './statement-file';

async function read(lines: string[], options = {}) {
  const file = { name: 'bank.csv', bytes: Buffer.from(`${lines.join('\n')}\n`) };
  const { statement, refused } = await readStatementFile(file, options, new Date('2026-12-20'));
  return {
    ...statement,
    dates: statement.lines.map(({ date }) => date),
    amounts: statement.lines.map(({ amount }) => toDecimal(amount)),
    problems: refused.map(({ line, detail }) => `${line}: ${detail}`),
  };
}

const HEADER = 'date;amount;currency;text';
const withDates = (dates: string[], options = {}) =>
  read([HEADER, ...dates.map((date) => `${date};1;EUR;x`)], options);
const withAmounts = (amounts: string[], currency = 'EUR', options = {}) =>
  read([HEADER, ...amounts.map((amount) => `2026-12-01;${amount};${currency};x`)], options);

it.each([
  ['2026-12-03', '2026-12-13'],
  ['2026-12-03 23:59:01', '2026-12-13T00:10:00+01:00'],
  ['20261203', '20261213'],
  ['03.12.2026', '13.12.2026'],
  ['03.12.26', '13.12.26'],
  ['3. 12. 2026', '13. 12. 2026'],
  ['2026.12.03.', '2026.12.13.'],
  ['03/12/2026', '13/12/2026'],
  ['12/3/2026', '12/13/2026'],
  ['12/03/26 4:05 PM', '12/13/26 9:00 AM'],
  ['03-12-2026', '13-12-2026'],
  ['26/12/03', '26/12/13'],
  ['3 Dec 2026', '13 Dec 2026'],
  ['03-DEC-26', '13-DEC-26'],
  ['Dec 3, 2026', 'Dec 13, 2026'],
])('reads the dates %j and %j', async (...dates) => {
  expect((await withDates(dates)).dates).toEqual(['2026-12-03', '2026-12-13']);
});

it('asks which comes first if no day is past the 12th, or the file has both orders', async () => {
  await expect(withDates(['05/05/2026', '03/12/2026'])).rejects.toThrow(
    '"03/12/2026" is 2026-12-03 with --time-format d/M/yyyy, and 2026-03-12 with --time-format M/d/yyyy',
  );
  const mixed = ['03/12/2026', '13/12/2026', '14/12/2026', '12/15/2026'];
  await expect(withDates(mixed)).rejects.toThrow('ambiguous');
  const timeFormat = parseTimeFormat('M/d/yyyy');
  expect((await withDates(['03/12/2026'], { timeFormat })).dates).toEqual(['2026-03-12']);
});

it.each([
  [['1234.50', '-0.50', '+7'], 'EUR', ['1234.5', '-0.5', '7']],
  [['1.234,50', '0,50-', '1.500'], 'EUR', ['1234.5', '-0.5', '1500']],
  [['1,234.50', '(0.50)', '1,500'], 'USD', ['1234.5', '-0.5', '1500']],
  [['1\u202f234,50 €', '−0,50 EUR', '12,-'], 'EUR', ['1234.5', '-0.5', '12']],
  [["1'234.50", 'CHF -0.50'], 'CHF', ['1234.5', '-0.5']],
  [['$1,234.50', '-$0.50', '($2.00)'], 'USD', ['1234.5', '-0.5', '-2']],
  [['1,23,456.00 CR', '0.50 Dr'], 'INR', ['123456', '-0.5']],
  [['12,50 H', '12,50 S'], 'EUR', ['12.5', '-12.5']],
  [['1,000', '¥12,000'], 'JPY', ['1000', '12000']],
])('reads the amounts %j in %s', async (written, currency, amounts) => {
  expect(await withAmounts(written, currency)).toMatchObject({ amounts, problems: [] });
});

it('refuses a row whose amount is in doubt, and reads the others', async () => {
  expect(await withAmounts(['5', '1.500', '$5', '+5-', '1.2345', 'five'])).toMatchObject({
    amounts: ['5'],
    problems: [
      expect.stringContaining('3: amount "1.500" is ambiguous'),
      expect.stringContaining('4: amount "$5" must be an amount in EUR'),
      expect.stringContaining('5: amount "+5-" must be an amount'),
      expect.stringContaining('at most 2 decimals'),
      expect.stringContaining('7: amount "five"'),
    ],
  });
  expect((await withAmounts(['1.500'], 'EUR', { decimalMark: 'comma' })).amounts).toEqual(['1500']);
});

it('reads money out from a column of its own, or from a direction', async () => {
  const map = new Map(Object.entries({ amount: 'Paid in', debit: 'Paid out' }));
  const set = new Map([['currency', 'GBP']]);
  const split = [
    'Date,Text,Paid out,Paid in',
    '2026-12-01,,,5',
    '2026-12-01,a,6,',
    '2026-12-01,b,0.00,7',
  ];
  expect((await read(split, { map, set })).amounts).toEqual(['5', '-6', '7']);

  const directed = [`${HEADER};Af Bij`, '20261201;5,00;EUR;a;Bij', '20261201;6,00;EUR;b;Af'];
  await expect(read(directed)).rejects.toThrow('"Af Bij" seems to tell debits from credits');
  const typed = (type) => [
    `${HEADER};Type;Note`,
    `20261201;5;EUR;a;Credit;-`,
    `20261201;6;EUR;b;${type};-`,
  ];
  await expect(read(typed('Debit'))).rejects.toThrow('"Type" seems to tell');
  expect((await read(typed('Transfer'))).amounts).toEqual(['5', '6']);
  const direction = new Map([['direction', 'Af Bij']]);
  expect((await read(directed, { map: direction })).amounts).toEqual(['5', '-6']);
});

it('passes over pending rows, and marks a row that repeats another with its id', async () => {
  const row = '2026-12-01;5;EUR;a;Gebucht;T1';
  expect(await read([`${HEADER};Status;ID`, ';5;EUR;a;Vorgemerkt;', row, row])).toMatchObject({
    pending: 1,
    lines: [{ warning: null }, { warning: 'repeated_id' }],
  });
});

it('refuses more than 20,000 lines', async () => {
  await expect(withDates(Array(20_001).fill('2026-12-01'))).rejects.toThrow(
    'bank.csv has more than 20000 lines',
  );
});
