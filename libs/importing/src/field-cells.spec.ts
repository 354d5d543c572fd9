import { Readable } from 'node:stream';
import { mapping, readTable } from '@test/tables';
import fc from 'fast-check';
import { unparse } from 'papaparse';
import { addTranslation } from './file-options';
import { TableFile } from './table-file';
import type { TableField, TableOptions } from './table-types';

const FIELDS: TableField[] = [
  { name: 'id', required: true, isKey: true, isUnique: true, joins: 'id' },
  { name: 'note', joins: 'text' },
  { name: 'price', readsPlaceholders: true },
];
const BY_PARTS = mapping({ id: 'a+b' });

describe('an id of several columns', () => {
  it('is spelt as stored ids are, in CSV and in JSON Lines', async () => {
    const long = 'x'.repeat(200);
    const rows = [
      ['2026-12-01', 'Tea'],
      ['a|b', 'c\\'],
      ['', 'one\ntwo'],
      [long, 'y'],
    ];
    const csv = unparse([['b', 'a'], ...rows.map(([a, b]) => [b, a])]);
    const json = rows.map(([a, b]) => JSON.stringify({ a, b })).join('\n');
    for (const content of [csv, json]) {
      expect((await readTable(content, FIELDS, BY_PARTS)).cells.map(({ id }) => id)).toEqual([
        '2026-12-01|Tea',
        'a\\|b|c\\\\',
        '|one\\x0atwo',
        `${'x'.repeat(83)}\\#CyyV2GCngEMVvtykYl2tzapO1hUK0o9S9mYHlr30nss`,
      ]);
    }
  });

  it('differs for any two different rows, and is never too long', async () => {
    const part = fc
      .tuple(
        fc.constantFrom('', 'x'.repeat(125)),
        fc.string({ unit: fc.constantFrom('|', '\\', '\\#', '😀'), maxLength: 3 }),
      )
      .map((pieces) => pieces.join(''));
    const pair = fc.tuple(part, part).filter(([a, b]) => a + b !== '');
    const pairs = fc.uniqueArray(pair, {
      selector: (parts) => JSON.stringify(parts),
      minLength: 50,
    });
    const property = fc.asyncProperty(pairs, async (rows) => {
      const { cells } = await readTable(unparse([['a', 'b'], ...rows]), FIELDS, BY_PARTS);
      expect(new Set(cells.map(({ id }) => id)).size).toBe(rows.length);
      expect(cells.filter(({ id }) => id.length > 128 || !id.isWellFormed())).toEqual([]);
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('is the same for each spelling of a date that has one reading', async () => {
    const dates = ['2026-12-01', '2026/12/1', '"Dec 1, 2026"', '01.12.2026', '2026-12-01 00:00:00'];
    for (const date of dates)
      expect((await readTable(`a,b\n${date},x\n`, FIELDS, BY_PARTS)).cells).toEqual([
        { id: '2026-12-01|x' },
      ]);
    const { cells } = await readTable('a,b\n2026-12-01T14:05:00.0001,x\n', FIELDS, BY_PARTS);
    expect(cells).toEqual([{ id: '2026-12-01T14:05:00.0001|x' }]);
  });

  it('stops a file before its first row if two rows differ only in an ignored column', async () => {
    const between = Array.from({ length: 2_000 }, (_, n) => `${n},b,x\n`).join('');
    const bytes = Buffer.from(`a,b,group\n1,2,x\n1,2,x\n${between}1,2,y\n`);

    await expect(TableFile.open({ name: 'report', bytes }, FIELDS, BY_PARTS)).rejects.toThrow(
      'Line 2004 gives the id "1|2", as the different row on line 2 does',
    );
    const piped = await readTable(
      { name: 'pipe', stream: Readable.from([bytes]) },
      FIELDS,
      BY_PARTS,
    );
    expect(piped.refusedLines).toEqual([2004]);
  });

  it('is refused for a part that a spreadsheet has rounded', async () => {
    const { problems } = await readTable('a,b\n1.23E+15,2\n', FIELDS, BY_PARTS);
    expect(problems).toEqual([expect.stringContaining('rounded')]);
  });

  it('yields to a column with a plus in its name, and can have one as a part', async () => {
    expect((await readTable('a,b,a+b\n1,2,3\n', FIELDS, BY_PARTS)).cells).toEqual([{ id: '3' }]);
    const { cells } = await readTable(
      'a,b+c\n1,2\n',
      FIELDS,
      mapping({ id: 'a+b\\+c', note: 'a+a' }),
    );
    expect(cells).toEqual([{ id: '1|2', note: '1 1' }]);
  });

  it('is not offered for a number', async () => {
    await expect(readTable('id,a,b\n1,2,300\n', FIELDS, mapping({ price: 'a+b' }))).rejects.toThrow(
      'price cannot be made of several',
    );
  });
});

it.each([' --', '-', '—', '[]', 'N/A', '(not set)'])('takes %j for an empty cell', async (cell) => {
  const { cells } = await readTable(`id,note,price\nNA,${cell},${cell}\n`, FIELDS);
  expect(cells).toEqual([{ id: 'NA', price: cell.trim() }]);
});

describe('--value', () => {
  const translating = (...texts: string[]) => ({
    value: texts.reduce<TableOptions['value']>(
      (all, text) => addTranslation(all, text, FIELDS),
      undefined,
    ),
  });

  it('translates words in any letter case, and ids exactly', async () => {
    const options = translating(
      'note:Läuft: gut=ok',
      'note:=none',
      'price:--=0',
      'price:free=',
      'id:a=b',
    );
    const { cells } = await readTable('id,note,price\na,LÄUFT: GUT,--\nA,,Free\n', FIELDS, options);
    expect(cells).toEqual([
      { id: 'b', note: 'ok', price: '0' },
      { id: 'A', note: 'none' },
    ]);
  });

  it('is refused if it is malformed, given twice or has no column', async () => {
    expect(() => translating('note=ok')).toThrow('field:theirs=ours');
    expect(() => translating('note:a=b', 'note:A=c')).toThrow('second time');
    await expect(readTable('id,x\na,b\n', FIELDS, translating('note:a=b'))).rejects.toThrow(
      '--value',
    );
  });
});

describe('--no-header', () => {
  const options = { header: false, ...mapping({ id: '1', price: '3' }) };

  it.each([
    ['tabs beside commas', 'a\tx,y,z,w\t0,5\nb\tx,y,z,w\t0,6\n'],
    ['semicolons beside decimal commas', 'a;1,5;0,5\nb;2,5;0,6\n'],
    ['commas', 'a,x,"0,5"\n\nb,x;y,"0,6"\n'],
  ])('reads every row, with %s', async (_, text) => {
    expect((await readTable(text, FIELDS, options)).cells).toEqual([
      { id: 'a', price: '0,5' },
      { id: 'b', price: '0,6' },
    ]);
  });

  it('refuses a row of another width, a column past the last, and a header', async () => {
    expect((await readTable('a,1\nb,x,2\nc,x,3\n', FIELDS, options)).refusedLines).toEqual([1]);
    await expect(readTable('a,1\n', FIELDS, options)).rejects.toThrow('no column "3"');
    await expect(readTable('id,x,y\na,b,1\n', FIELDS, options)).rejects.toThrow('it is a header');
  });

  it('is suggested where columns are mapped by number', async () => {
    await expect(readTable('a,x,5\n', FIELDS, { map: options.map })).rejects.toThrow('--no-header');
  });
});

it('passes over a title that names only some of the mapped columns', async () => {
  const text = 'Ad,All\n"December 1, 2026 - December 31, 2026"\nAd,CPC\nTea,1\n';
  const { cells } = await readTable(text, FIELDS, mapping({ id: 'Ad', price: 'CPC' }));
  expect(cells).toEqual([{ id: 'Tea', price: '1' }]);
});
