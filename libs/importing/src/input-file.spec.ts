import { PassThrough, Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { readTable } from '@test/tables';
import { asWorkbook } from '@test/workbook';
import { holdFile } from './input-file';
import { TableFile } from './table-file';
import { previewTable } from './table-preview';

const FIELDS = [{ name: 'id', required: true }, { name: 'name' }];
const TEXT = 'id,name\na,Café\nb,Tea\n';
const MB = 1024 * 1024;

const manyRows = (count: number) =>
  `id,name\n${Array.from({ length: count }, (_, n) => `a${n},some name\n`).join('')}`;
const streamOf = (...pieces: Buffer[]) => ({ name: 'upload', stream: Readable.from(pieces) });

it.each([
  ['text', Buffer.from(TEXT)],
  ['gzip', gzipSync(TEXT)],
  ['two gzip files joined', Buffer.concat([gzipSync('id,name\na,Café\n'), gzipSync('b,Tea\n')])],
  ['gzipped UTF-16', gzipSync(Buffer.from(`\uFEFF${TEXT}`, 'utf16le'))],
  ['a workbook', asWorkbook(TEXT)],
  ['a gzipped workbook', gzipSync(asWorkbook(TEXT))],
])('reads %s from memory, and from a stream that gives one byte at a time', async (_, bytes) => {
  for (const source of [bytes, streamOf(...Array.from(bytes, (byte) => Buffer.of(byte)))]) {
    expect((await readTable(source, FIELDS)).cells).toEqual([
      { id: 'a', name: 'Café' },
      { id: 'b', name: 'Tea' },
    ]);
  }
});

describe('gzip', () => {
  const packed = gzipSync(manyRows(300_000));

  it('is unpacked no further than it is read', async () => {
    const table = await TableFile.open({ name: 'log', bytes: packed }, FIELDS);
    await setTimeout(100);
    expect(table.file.bytesRead).toBeLessThan(MB);
    expect(table.file.sizeBytes).toBeGreaterThan(5_000_000);
    await table.close();
  });

  it('gives no row if it is cut off or fails its checksum', async () => {
    const changed = Buffer.from(packed);
    changed.writeUInt32LE(0, changed.length - 8);
    for (const bytes of [packed.subarray(0, -100), changed])
      await expect(TableFile.open({ name: 'log', bytes }, FIELDS)).rejects.toThrow(
        'log is damaged',
      );
  });

  it.each([1, 200_000])('may end in %i zeros, but not go on after them', async (count) => {
    const padded = Buffer.concat([gzipSync(TEXT), Buffer.alloc(count)]);
    const longer = Buffer.concat([padded, gzipSync('c,Rug\n')]);

    expect((await readTable(padded, FIELDS)).cells).toHaveLength(2);
    await expect(readTable(longer, FIELDS)).rejects.toThrow('damaged');
  });

  it('stops a stream where it is cut off', async () => {
    await expect(readTable(streamOf(packed.subarray(0, -100)), FIELDS)).rejects.toThrow('cut off');
  });

  it('is refused if it unpacks to far more than a log does', async () => {
    await expect(readTable(gzipSync(Buffer.alloc(40 * MB, '\n')), FIELDS)).rejects.toThrow(
      'more than 200 times its size',
    );
  });

  it('is held to the caller’s limit, as plain text is', async () => {
    for (const source of [packed, streamOf(packed), streamOf(Buffer.from(manyRows(100_000)))])
      await expect(readTable(source, FIELDS, { maxBytes: MB })).rejects.toThrow('larger than 1 MB');
  });
});

describe('a pipe that ends without a line end', () => {
  const cut = Buffer.from('id,name\na,Tea\nb,Te');

  it('costs its last row, also where it is read whole first', async () => {
    for (const source of [streamOf(cut), await holdFile(streamOf(cut), MB)]) {
      expect(await readTable(source, FIELDS)).toMatchObject({
        cells: [{ id: 'a' }],
        problems: [expect.stringContaining('3: has no line end')],
      });
    }
  });

  it.each([
    ['gzip', gzipSync(cut)],
    ['a closing quote', Buffer.from('id,name\na,Tea\nb,"Te"')],
    ['a further cell', Buffer.from('id,name,note\na,Tea,x\nb,Te,x')],
    ['JSON', Buffer.from('{"id":"a"}\n{"id":"b","name":"Te"}')],
  ])('keeps it where %s shows that its cells are whole', async (_, bytes) => {
    expect((await readTable(streamOf(bytes), FIELDS)).cells[1]).toEqual({ id: 'b', name: 'Te' });
  });
});

it('leaves a stream open after a refusal, so that its owner can answer', async () => {
  const stream = new PassThrough();
  stream.write(manyRows(5_000).replace('id', 'key'));
  await expect(TableFile.open({ name: 'upload', stream }, FIELDS)).rejects.toThrow('--map id');
  expect(stream.destroyed).toBe(false);
});

it('shows the columns and first rows of a file whose fields are not yet known', async () => {
  const text = 'Report,December\nAd,Clicks,State\nTea,3,on\n';
  const shown = { columns: ['Ad', 'Clicks', 'State'], rows: [['Tea', '3', 'on']] };
  const preview = (content: string | Buffer) =>
    previewTable({ name: 'upload', bytes: Buffer.from(content) });

  expect(await preview(gzipSync(text))).toEqual({ ...shown, sheets: [], sheet: null });
  expect(await preview(asWorkbook(text))).toEqual({
    ...shown,
    sheets: ['Report'],
    sheet: 'Report',
  });
  expect(await preview('{"Ad":"Tea","Clicks":3,"State":"on"}')).toMatchObject(shown);
});
