import { appendFileSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { FakeClock } from '@test/app';
import { Spool } from './spool';

const clock = new FakeClock('2026-11-10T12:00:00Z');
let root: string;
let folder: string;
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'adtill-spool-'));
  folder = join(root, 'spool');
});
afterEach(() => rmSync(root, { recursive: true }));

const spool = (maxBytes = 1e9) => new Spool(folder, maxBytes, clock);
const files = () => readdirSync(folder).map((name) => join(folder, name));

async function drain(from: Spool, { keep } = { keep: false }) {
  const lines: string[] = [];
  for await (const file of from.files()) {
    lines.push(...file.lines);
    if (!keep) await file.remove();
  }
  return lines;
}

it('gives another process every line, oldest first, until it is removed', async () => {
  const [writer, reader] = [spool(), spool()];
  expect(await reader.backlog()).toEqual({ bytes: 0, since: null });
  const since = clock.now();
  await Promise.all([writer.append('a'), writer.append('é')]);
  expect(await drain(reader, { keep: true })).toEqual(['a', 'é']);
  clock.advance(1);
  await writer.append('c');
  expect(await reader.backlog()).toEqual({ bytes: 7, since });
  expect(files().map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600]);
  expect([await drain(reader), await drain(reader), files()]).toEqual([['a', 'é', 'c'], [], []]);
});

it('loses no line while several append and drain at once', async () => {
  const spools = [spool(), spool(), spool()];
  const read = new Set<string>();
  let isWriting = true;
  const readers = spools.map(async (each) => {
    for (let drains = 1; isWriting; drains++) {
      for (const line of await drain(each)) read.add(line);
      // Readers that never pause can rename every file before its writer finishes. Real ones wait a second.
      if (drains > 1_000) await setTimeout(10);
    }
  });
  await Promise.all(
    Array.from({ length: 12 }, async (_, writer) => {
      for (let n = 0; n < 40; n++) await spools[writer % 3].append(`${writer} ${n}`);
    }),
  ).finally(() => (isWriting = false));
  await Promise.all(readers);
  for (const line of await drain(spool())) read.add(line);
  expect(read.size).toBe(12 * 40);
});

it('leaves out the half line of a writer that was killed', async () => {
  await spool().append('whole');
  appendFileSync(files()[0], 'ha');
  expect(await drain(spool())).toEqual(['whole']);
});

it('refuses past its limit, whoever filled it, and keeps a share for what matters more', async () => {
  await spool(20).append('123456789');
  const other = spool(20);
  const refused = { code: 'spool_unavailable' };
  await expect(other.append('123456789', 0.9)).rejects.toMatchObject(refused);
  await other.append('123456789');
  await expect(other.append('1')).rejects.toMatchObject(refused);
  expect(await drain(other)).toHaveLength(2);
  await expect(spool(20).append('1')).resolves.toBeUndefined();
});

it('refuses while the disk fails, and takes lines again afterwards', async () => {
  const each = spool();
  await each.append('before');
  rmSync(folder, { recursive: true });
  writeFileSync(folder, '');
  await expect(each.append('during')).rejects.toMatchObject({ code: 'spool_unavailable' });
  rmSync(folder);
  await each.append('after');
  expect(await drain(each)).toEqual(['after']);
});
