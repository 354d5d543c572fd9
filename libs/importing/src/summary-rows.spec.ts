import { mapping, readTable } from '@test/tables';
import { asWorkbook } from '@test/workbook';
import type { TableField } from './table-types';

const FIELDS: TableField[] = [
  { name: 'id', required: true, isKey: true, joins: 'id' },
  { name: 'price', summed: 'amount' },
  { name: 'clicks', summed: 'count' },
];

/** The lines that are skipped and refused. Every other one is imported. */
async function sort(id: string, lines: string, options = {}) {
  const text = lines.replaceAll(' / ', '\n');
  const read = await readTable(text, FIELDS, { ...mapping({ id }), ...options });
  expect(read.cells.length + read.skippedLines.length + read.refusedLines.length).toBe(
    text.split('\n').length - 1,
  );
  return { skipped: read.skippedLines, refused: read.refusedLines };
}

const ADS = 'State,Ad,Clicks / On,Kettle,30 / On,Lamp,10';
const DAYS = 'Day,Ad,Clicks / 2026-12-01,Kettle,30 / 2026-12-01,Lamp,10';

describe('a summary row is skipped', () => {
  it.each([
    ...['Total', 'TOTAL:', 'Grand Total', 'Subtotal', 'Total: Account', 'Total - Search'],
    ...['Total (2)', 'Total of 2 results', 'Gesamt', 'Gesamt: Konto', 'Summe', 'Total général'],
    ...['Total : compte', 'Totale', 'Totaal', 'Razem', 'Итого', 'Toplam', '合計: アカウント'],
    ...['总计：帐号', '합계', 'الإجمالي', 'Total for December', 'Kettles Total', 'All ads'],
  ])('with the label %s, in either column', async (label) => {
    for (const row of [`${label}, --,40`, `,${label},40`])
      expect(await sort('Ad', `${ADS} / ${row}`)).toEqual({ skipped: [4], refused: [] });
  });

  it.each<[string, string, string, number[]]>([
    ['in the last column', 'Ad', 'Clicks,Ad,Note / 3,a,x / 4,b,y / 7,,Total', [4]],
    ['with no other column to show it', 'Ad', 'Ad,Clicks / a,30 / b,10 / Total,40', [4]],
    ['above the rows', 'Ad', 'Ad,Clicks / Total,40 / a,30 / b,10', [2]],
    ['below a single row', 'Ad', 'Ad,Clicks / a,30 / Total,30', [3]],
    ['of amounts', 'Ad', 'Ad,Price / a,"1,200.10" / b,$0.20 / Total,"1,200.30"', [4]],
    ['with thousands', 'Ad', 'Ad;Clicks / a;1.200 / b;900 / Summe;2.100', [4]],
    ['that is short of cells', 'Ad', `${ADS} / Total,40`, [4]],
    [
      'that covers more than the report',
      'Ad',
      `${ADS} / Total: Account,,95 / Total: Video,,2`,
      [4, 5],
    ],
    [
      'for each day, and for all',
      'Day+Ad',
      `${DAYS} / 2026-12-01,Total,40 / 2026-12-02,Kettle,1 / 2026-12-02,Lamp,2 / 2026-12-02,Total,3 / Total,,43`,
      [4, 7, 8],
    ],
    [
      'without a label',
      'Day+Ad',
      'Day,Ad,State,Clicks / 2026-12-01,,,40 / 2026-12-01,a,on,30 / 2026-12-01,b,on,10',
      [2],
    ],
    ['that is a copyright notice', 'Ad', `${ADS} / ©2026 Example Corporation`, [4]],
    ['in JSON Lines', 'id', '{"id":"a","clicks":3} / {"id":"Total","clicks":3} / ', [2]],
  ])('%s', async (_, id, lines, skipped) => {
    expect(await sort(id, lines)).toEqual({ skipped, refused: [] });
  });

  it('far below the rows that the file is judged by, in a workbook too', async () => {
    const rows = Array.from({ length: 3_000 }, (_, n) => `ad${n},2\n`).join('');
    const text = `id,clicks\n${rows}Total,6000\n`;
    for (const content of [text, asWorkbook(text)]) {
      const { cells, skippedLines } = await readTable(content, FIELDS);
      expect([cells.length, skippedLines]).toEqual([3_000, [3_002]]);
    }
  });
});

it.each([
  ['Total Care', 'Ad', `${ADS} / On,Total Care,7`],
  ['Total Care, with the sum by chance', 'Ad', `${ADS} / On,Total Care,40`],
  ['Total Care, with no other column', 'Ad', 'Ad,Clicks / a,30 / b,10 / Total Care,7'],
  ['Colgate Total', 'Day+Ad', `${DAYS} / 2026-12-01,Colgate Total,40`],
  ['words that start like a label', 'Ad', 'Ad,Clicks / a,1 / b,1 / Totally,2 / Summer,4'],
  ['an item named Total in a log', 'id', 'id,item,price / e1,Tea,0.5 / e2,Total,0.5'],
  ['a column that always says Total', 'Ad', 'Ad,Budget,Clicks / a,Total,1 / b,Total,1 / c,Total,2'],
  ['a company named Total', 'id', 'id,name,country / a,Acme,DE / total,Total,FR / b,Total,'],
  ['an id with an empty part', 'Day+Ad', `${DAYS} / 2026-12-01, --,7`],
])('a name that only looks like a total is imported: %s', async (_, id, lines) => {
  expect(await sort(id, lines)).toEqual({ skipped: [], refused: [] });
});

describe.each([
  ['a bare label that does not add up', 'Ad', 'Ad,Clicks / a,30 / b,10 / Total,95'],
  ['an ad that may be named Total', 'Ad', `${ADS} / On,Total,7`],
  ['a label in a complete row', 'Ad', `${ADS} / On,Total: Care,7`],
  ['a loose label that adds up', 'Ad', 'Ad,Clicks / a,30 / b,10 / Total clicks,40'],
  ['a label beside an id of its own', 'Ad', `${ADS} / Total,2 ads,40`],
  ['a label in another language', 'Ad', `${ADS} / ,Skupaj,40`],
  ['no label, one gap and the sum', 'Day+Ad', `${DAYS} / 2026-12-01,,40`],
])('a row in doubt: %s', (_, id, lines) => {
  it('is refused, until an option settles it', async () => {
    expect(await sort(id, lines)).toEqual({ skipped: [], refused: [4] });
    expect(await sort(id, lines, { possibleTotals: 'skip' })).toEqual({
      skipped: [4],
      refused: [],
    });
    expect(await sort(id, lines, { possibleTotals: 'import' })).toEqual({
      skipped: [],
      refused: [],
    });
  });
});
