import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { unparse } from 'papaparse';
import { TableFile } from './table-file';
import type { TableOptions } from './table-types';

const FIELDS = [
  { name: 'order_id', required: true },
  { name: 'name', required: true },
  { name: 'price', whenAbsent: 'the list price', resembles: /cost/ },
];
const HEADER = 'order_id,name,price\n';
const CLEAN = `${HEADER}a1,"Café, €",0.5\na2,Tea,\n`;
const CELLS = [
  { order_id: 'a1', name: 'Café, €', price: '0.5' },
  { order_id: 'a2', name: 'Tea' },
];

const folder = mkdtempSync(join(tmpdir(), 'adtill-table-'));
const path = join(folder, 'table');
afterAll(() => rmSync(folder, { recursive: true }));

function open(content: string | Buffer, options?: TableOptions) {
  writeFileSync(path, content);
  return TableFile.open(path, FIELDS, options);
}

async function drain(table: TableFile<string>) {
  const rows: any[] = [];
  try {
    for await (const chunk of table.chunks()) rows.push(...chunk);
  } finally {
    await table.close();
  }
  return rows;
}

const read = async (content: string | Buffer, options?: TableOptions) =>
  drain(await open(content, options));
const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const windows1252 = (text: string) => Buffer.from(text.replace('€', '\x80'), 'latin1');
const manyRows = (count: number) =>
  Array.from({ length: count }, (_, n) => `a${n},some name,1\n`).join('');
const refusal = (line: number, cause: string) => ({
  line,
  problem: expect.stringContaining(cause),
});

describe('a file as people save it', () => {
  it.each<[string, string | Buffer, TableOptions?]>([
    ['clean', CLEAN],
    ['a byte-order mark and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
    ['CR alone', CLEAN.replaceAll('\n', '\r')],
    ['mixed line ends', CLEAN.replace('\n', '\r\n')],
    ['no last line end', CLEAN.trimEnd()],
    ['UTF-16LE', utf16(`\uFEFF${CLEAN}`)],
    ['UTF-16BE', utf16(`\uFEFF${CLEAN}`).swap16()],
    ['UTF-16 without a mark', utf16(CLEAN), { encoding: 'utf-16le' }],
    ['Windows-1252', windows1252(CLEAN), { encoding: 'windows-1252' }],
    ['a mark that outranks --encoding', `\uFEFF${CLEAN}`, { encoding: 'windows-1252' }],
    ['semicolons', 'sep=;\norder_id;name;price\na1;Café, €;0.5\na2;Tea;\n'],
    ['tabs', 'order_id\tname\tprice\na1\tCafé, €\t0.5\na2\tTea\t\n'],
    ['another delimiter', 'order_id^name^price\na1^Café, €^0.5\na2^Tea^\n', { delimiter: '^' }],
    ['titles', `"Orders; all of them\nname,November\n\n${CLEAN}`],
    ['empty rows', `${CLEAN.replace('a2', '\n  \n,,\na2')},,\n\n`],
    ['headers as words', CLEAN.replace(HEADER, ' Order ID ,NAME,Price\n')],
    ['spaces after commas', 'order_id, name, price\na1, "Café, €" , 0.5\na2, "Tea", \n'],
    ['a nameless last column', CLEAN.replaceAll('\n', ',\n')],
    ['two files joined', CLEAN.replace('a2', `\uFEFF${HEADER}a2`)],
    ['mapped', CLEAN.replace('price', 'Paid'), { map: new Map([['price', 'paid']]) }],
    [
      'JSON Lines',
      '{"Order ID":"a1","name":"Café, €","price":"0.5","tags":[]}\r\n\n{"name":"Tea","order_id":"a2","price":null}',
    ],
  ])('gives the same cells: %s', async (_, content, options = {}) => {
    expect((await read(content, options)).map((row) => row.cells)).toEqual(CELLS);
  });

  it('gives back any text that a CSV writer wrote, with its line', async () => {
    const text = fc.string({ unit: fc.constantFrom('a', 'é', ' ', '"', ',', ';', '\n', '😀') });
    const property = fc.asyncProperty(fc.array(text), async (names) => {
      const lines = names.map((name, n) => `${unparse([[`a${n}`, `<${name}>`, '1']])}\n`);
      const rows = await read(HEADER + lines.join(''));
      expect(rows.map((row) => [row.line, row.cells.name])).toEqual(
        names.map((name, n) => [lines.slice(0, n).join('').split('\n').length + 1, `<${name}>`]),
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it('counts lines and keeps characters whole across reads', async () => {
    // A row's length is odd, so the reads end at every position in it.
    const rows = await read(HEADER + 'é,"😀\r\nb",12\r\n'.repeat(70_000));
    expect(rows).toHaveLength(70_000);
    expect(rows.filter((row, n) => row.line !== 2 + 2 * n || row.cells.name !== '😀\nb')).toEqual(
      [],
    );
  });

  it('reads no further than it is asked', async () => {
    const table = await open(HEADER + manyRows(300_000));
    await setTimeout(100);
    const chunks = table.chunks();
    await chunks.next();
    await chunks.next();
    expect(table.file.bytesRead).toBeLessThan(1_000_000);
    await table.close();
  });
});

describe('a bad row', () => {
  it('is refused for a character in another encoding, however deep in the file', async () => {
    const rows = await read(windows1252(`${HEADER}${manyRows(20_000)}é1,Tea,1\n`));
    expect(rows.filter((row) => row.problem)).toEqual([refusal(20_002, '--encoding')]);
  });

  it.each([
    ['too many cells', 'x,Tea,0,5', 'has 4 cells where the header has 3'],
    ['an empty cell too many', 'x,Tea,0,', 'has 4 cells'],
    ['too few cells', 'x,Te', 'cut off'],
    ['an unclosed quote', 'x,"Tea,1', 'quote'],
    ['a quote closed too early', 'x,"Tea" pot,1', 'quote'],
  ])('costs only its own line: %s', async (_, bad, cause) => {
    for (const after of [manyRows(3), manyRows(500), 'y,"Tea",1\n']) {
      const rows = await read(`${HEADER}${bad}\n${after}`);
      expect(rows.filter((row) => row.problem)).toEqual([refusal(2, cause)]);
      expect(rows).toHaveLength(after.split('\n').length);
    }
  });

  it('is refused in JSON Lines for a misspelt key, a nested value or a cut', async () => {
    const rows = await read(
      [
        '{"order_id":1,"name":"a","price":1}',
        '{"order_id":2,"name":"a","prise":1}',
        '{"order_id":3,"name":{}}',
        '{"order_id":4,"name":"a","price":1',
      ].join('\n'),
    );
    expect(rows.slice(1)).toEqual([
      refusal(2, '"prise" would be ignored'),
      refusal(3, 'name must be a string'),
      refusal(4, 'cut off'),
    ]);
  });
});

describe('a bad file', () => {
  it.each<[string | Buffer, string, TableOptions?]>([
    ['\n', 'is empty'],
    ['PK\x03\x04abc', 'damaged or cut off'],
    [Buffer.from([0x1f, 0x8b, 8, 0]), 'damaged or cut off'],
    ['BZh91AY&SY', 'unpack it first'],
    ['<html><table>', 'a web page'],
    [utf16(CLEAN), '--encoding utf-16le'],
    ['[\n {"order_id": 1}\n]', 'one JSON array'],
    ['order_id^name\n', '--delimiter'],
    ['order,name\n', '--map order_id=COLUMN'],
    ['order_id,name,pirce\n', '"pirce" would be ignored'],
    ['order_id,name,Net cost\n', '--set price='],
    ['order_id,name,price,Price\n', 'two columns'],
    [HEADER, 'no column "paid"', { map: new Map([['price', 'paid']]) }],
    [windows1252('order_id,name,Gebühr\n'), '--encoding', { map: new Map([['price', 'Gebühr']]) }],
    [`${CLEAN}name,order_id,price\n`, 'Line 4 is a header that differs'],
  ])('%j is refused with "%s"', async (content, cause, options = {}) => {
    await expect(read(content, options)).rejects.toThrow(cause);
  });

  it('is refused at a line past the limit', async () => {
    await expect(read(CLEAN + 'x'.repeat(3_000_000))).rejects.toThrow('Line 4 is longer than');
  });

  it('is refused at an unended line while it is still being written', async () => {
    const table = await open(HEADER + manyRows(100_000));
    appendFileSync(path, 'z,Tea,12');
    await expect(drain(table)).rejects.toThrow('Line 100002 may be cut off');
  });

  it('passes once the default is asked for, and names what it ignores', async () => {
    const table = await open('order_id,name,cost\n', { set: new Map([['price', '']]) });
    expect(table.format.columns.ignored).toEqual(['cost']);
    await table.close();
  });
});
