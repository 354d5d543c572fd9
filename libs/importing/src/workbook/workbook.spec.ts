import { readTable } from '@test/tables';
import { workbook, workbookParts, zip, type SheetCell } from '@test/workbook';

const FIELDS = [{ name: 'id', required: true }, { name: 'cell' }];
const HEADER = ['id', 'cell'];
const SHEET = 'xl/worksheets/sheet1.xml';

const withCell = (cell: SheetCell, settings?: string) =>
  readTable(workbook({ Sheet: [HEADER, ['a', cell]] }, settings), FIELDS);

describe('a cell', () => {
  it.each<[string, SheetCell, string | number | undefined, string?]>([
    ['a date', { v: 46357, format: 14 }, '2026-12-01'],
    ['a date of an old Mac', { v: 44895, format: 14 }, '2026-12-01', '<workbookPr date1904="1"/>'],
    ['a date and time', { v: '46357.586805555555', format: 22 }, '2026-12-01 14:05:00'],
    ['a time that its format hides', { v: 46357.5, format: 'd\\-mmm' }, '2026-12-01 12:00:00'],
    ['milliseconds', { v: '46357.586806979169', format: 22 }, '2026-12-01 14:05:00.123'],
    ['a time of day', { v: '0.58680555555555558', format: 20 }, '14:05:00'],
    ['an ISO date', { v: '2026-12-01T14:05:00', t: 'd' }, '2026-12-01 14:05:00'],
    ['a percentage', { v: 0.07, format: 9 }, '7%'],
    ['a sum of floats', 0.1 + 0.2, 0.3],
    ['a float of 17 digits', { v: '0.41999999999999998' }, 0.42],
    ['more decimals than are shown', { v: 1.234, format: '0.00' }, 1.234],
    ['a number with a word', { v: 3, format: '0 "days"' }, 3],
    ['euros', { v: 1.234, format: '#,##0.00\\ [$€-407]' }, '1.2340 €'],
    ['dollars', { v: 5, format: '_("$"* #,##0.00_)' }, '5 $'],
    ['a locale that is no currency', { v: 5, format: '[$-409]0.00' }, 5],
    ['leading zeros', { v: 42, format: '00000' }, '00042'],
    ['an id of 15 digits', { v: '1.23456789012345E+14' }, 123456789012345],
    ['a longer one with every digit', { v: '20261203140500123' }, '20261203140500123'],
    ['a formula', { f: 'B1*2', v: 0.84 }, 0.84],
    ['a formula of text', { f: 'A1', t: 'str', v: ' Tea ' }, 'Tea'],
    ['a formula of nothing', { f: 'A1', t: 'str', v: '' }, undefined],
    ['a flag', { t: 'b', v: 0 }, 'false'],
    ['an escaped character', 'a_x000D_\nb_x005F_x0041_', 'a\nb_x0041_'],
    [
      'runs of text with a reading aid',
      { t: 'inlineStr', xml: '<is><r><t>東</t></r><r><t>京</t></r><rPh><t>トウ</t></rPh></is>' },
      '東京',
    ],
  ])('is read: %s', async (_, cell, expected, settings = '') => {
    expect((await withCell(cell, settings)).cells).toEqual([{ id: 'a', cell: expected }]);
  });

  it.each<[SheetCell, string, string?]>([
    [{ t: 'e', v: '#DIV/0!', f: '1/0' }, 'is the error #DIV/0!'],
    [{ f: 'B1*2' }, 'never calculated'],
    [{ f: 'B1*2', v: '' }, 'never calculated'],
    [{ f: 'B1*2', v: 0 }, 'never calculated', '<calcPr fullCalcOnLoad="1"/>'],
    [{ v: '1234567890123450' }, 'more than 15 digits'],
    [{ v: '1.2345678901234501E+18' }, 'more than 15 digits'],
    [{ v: '20261203140500124' }, 'more than 15 digits'],
    [{ v: 1e9, format: 14 }, 'formatted as a date'],
  ])('%j costs its row, and is never taken for empty', async (cell, cause, settings = '') => {
    const { problems } = await withCell(cell, settings);
    expect(problems).toEqual([expect.stringMatching(new RegExp(`^2: cell .*${cause}`))]);
  });

  it('costs nothing in a column that is not read', async () => {
    const rows = [
      [...HEADER, 'ratio'],
      ['a', 1, { t: 'e', v: '#DIV/0!' }, 'a note'],
    ];
    expect((await readTable(workbook({ rows }), FIELDS)).cells).toEqual([{ id: 'a', cell: 1 }]);
  });

  it('is refused where it is merged with the one above', async () => {
    const rows = [['Title'], HEADER, ['a', 1], ['b'], ['c']];
    const read = await readTable(workbook({ Sheet: { rows, merges: ['A1:B1', 'B3:B4'] } }), FIELDS);
    expect(read.cells).toEqual([{ id: 'a', cell: 1 }, { id: 'c' }]);
    expect(read.problems).toEqual([expect.stringContaining('4: cell is merged')]);
  });
});

describe('the sheet', () => {
  const table = (id: string) => [HEADER, [id, 1]];
  const idsOf = async (bytes: Buffer, options = {}) =>
    (await readTable(bytes, FIELDS, options)).cells.map(({ id }) => id);

  it('is the visible one that has the columns, wherever its table starts', async () => {
    const bytes = workbook({
      Notes: [['Exported', 'today']],
      Old: { rows: table('old'), hidden: true },
      Data: [[], [null, 'Report'], ...table('a').map((row) => [null, ...row])],
    });
    expect(await idsOf(bytes)).toEqual(['a']);
    expect(await idsOf(bytes, { sheet: 'old' })).toEqual(['old']);
  });

  it('must be named if several have the columns', async () => {
    const bytes = workbook({ Nov: table('a'), Dec: table('b') });
    await expect(idsOf(bytes)).rejects.toThrow('"Nov", "Dec" all have the columns');
    await expect(idsOf(bytes, { sheet: 'Jan' })).rejects.toThrow('only "Nov", "Dec"');
    expect(await idsOf(bytes, { sheet: 'Dec' })).toEqual(['b']);
  });

  it('may have prefixed tags and cells without addresses', async () => {
    const parts = workbookParts({ Sheet: table('a') });
    parts[SHEET] = parts[SHEET]!.replace(/ r="\w+"/g, '').replace(/<(\/?)/g, '<$1x:');
    expect(await idsOf(zip(parts))).toEqual(['a']);
  });
});

describe('a file that cannot be read', () => {
  const parts = workbookParts({ Sheet: [HEADER, ['a', 12345]] });
  const withSheet = (xml: string) => zip({ ...parts, [SHEET]: xml });
  const stored = zip(parts, 0);
  const understated = withSheet(`<worksheet>${'<row/>'.repeat(100_000)}</worksheet>`);
  // The sheet is the first entry of the table of contents, which has its size at this offset.
  understated.writeUInt32LE(100, understated.indexOf('PK\x01\x02') + 24);

  it.each<[string, Buffer]>([
    ['an old .xls workbook', Buffer.from('d0cf11e0a1b11ae10000', 'hex')],
    ['an .ods or .xlsb', zip({ 'content.xml': '<a/>' })],
    ['a ZIP archive', zip({ 'report.csv': 'id\na\n' })],
    ['damaged or cut off', stored.subarray(0, -30)],
    [
      'checksum is wrong',
      Buffer.from(stored.toString('latin1').replace('12345', '12346'), 'latin1'),
    ],
    ['too many bytes', understated],
    ['too long', withSheet(`<worksheet><row><c><v>${'1'.repeat(5_000_000)}`)],
    ['more than 1000 columns', withSheet('<a><row><c r="XFD1"><v>1</v></c></row></a>')],
    ['undefined entity', withSheet('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>')],
  ])('is refused: %s', async (cause, bytes) => {
    await expect(readTable(bytes, FIELDS)).rejects.toThrow(cause);
  });

  it('is refused by the sizes that it declares, before anything is unpacked', async () => {
    const bytes = zip(parts);
    const size = bytes.indexOf('PK\x01\x02') + 24;
    bytes.writeUInt32LE(2_000_000_000, size);
    await expect(readTable(bytes, FIELDS)).rejects.toThrow('more than 200 times its size');
    bytes.writeUInt32LE(20_000_000, size);
    await expect(readTable(bytes, FIELDS, { maxBytes: 2 ** 20 })).rejects.toThrow(
      'larger than 10 MB',
    );
  });
});
