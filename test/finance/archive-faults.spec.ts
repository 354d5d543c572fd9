import {
  cpSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { open as openFile, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { manifestsIn, pathsIn, rowsIn, useArchiveApp } from '@test/archive';
import { runCli, spawnCli } from '@test/cli';
import { startInstance } from '@test/instance';
import { useReversalSteps } from '@test/reversal-steps';
import { lockOf, until, whileHolding } from '@test/waiting';
import { CommandBus } from '@nestjs/cqrs';
import { ArchiveEvents } from '../../libs/billing/src/archive/application/archive-events';
import { ArchiveFolder } from '../../libs/billing/src/archive/application/archive-folder';

const { app, clock, open, archive, argsOf, folder, newFolder, allFolders, verifyFiles } =
  useArchiveApp();
const steps = useReversalSteps(app, clock, 20);

const IN_TENS = ['--events-per-file', '10'];
const idsOf = (rows: any[]) => rows.map(({ id }) => id).sort();

afterEach(() => jest.restoreAllMocks());

async function closedMonth(count = 30) {
  const books = await open();
  const ids = idsOf(await books.clicks(count, { item: 'sku' }));
  await books.closeOctober();
  return { ...books, ids };
}

/** Runs `work` once, when the next file has been written and its events are still stored. */
function afterNextFile(work: () => unknown) {
  const files = app.nest.get(ArchiveFolder);
  const write = files.write.bind(files);
  jest.spyOn(files, 'write').mockImplementationOnce(async (...args) => {
    const written = await write(...args);
    await work();
    return written;
  });
}

async function fileHandles(): Promise<FileHandle> {
  const handle = await openFile(__filename);
  await handle.close();
  return Object.getPrototypeOf(handle);
}

it('goes on after it was killed between a file and its deletion, and mends that file', async () => {
  const books = await closedMonth();
  mkdirSync(folder());
  await whileHolding(app.pool, lockOf(books.id), async () => {
    const { child, exited } = spawnCli(argsOf(IN_TENS), app.env);
    await until(() => manifestsIn(folder()).length > 0);
    child.kill('SIGKILL');
    await exited;
  });
  expect(await books.stored()).toBe(30);
  truncateSync(join(folder(), pathsIn(folder(), '.gz')[0]!), 20);

  expect(await archive(...IN_TENS)).toMatchObject({ status: 0, events: 30 });
  expect(idsOf(rowsIn(folder()))).toEqual(books.ids);
});

it('archives each event once when two runs start together', async () => {
  const books = await closedMonth(100);
  const folders = [folder(), newFolder()];
  const runs = await Promise.all(
    folders.map((to) =>
      app.nest
        .get(CommandBus)
        .execute(new ArchiveEvents({ through: '2025-10', folder: to, eventsPerFile: 7 })),
    ),
  );
  expect(runs).toMatchObject([{ complete: true }, { complete: true }]);
  expect(idsOf(folders.flatMap(rowsIn))).toEqual(books.ids);
});

it.each(['before', 'after'] as const)(
  'lists each file once if the connection is cut %s a commit',
  async (when) => {
    const books = await closedMonth();
    const instance = await startInstance(app.env, clock);
    const onWrite = jest.fn().mockImplementationOnce(() => instance.proxy.cutAtCommit(when));
    const files = instance.nest.get(ArchiveFolder);
    const write = files.write.bind(files);
    jest.spyOn(files, 'write').mockImplementation((...args) => (onWrite(), write(...args)));
    const input = { through: '2025-10', folder: folder(), eventsPerFile: 10 };
    const result = await instance.nest
      .get(CommandBus)
      .execute(new ArchiveEvents(input))
      .finally(instance.stop);
    expect(result).toMatchObject({ complete: true, archived: [{ eventCount: 30 }] });
    expect(onWrite).toHaveBeenCalledTimes(when === 'before' ? 4 : 3);
    expect([idsOf(rowsIn(folder())), manifestsIn(folder()).length]).toEqual([books.ids, 3]);
  },
);

it('deletes nothing more once the disk is full, and can go on in another folder', async () => {
  const books = await closedMonth();
  const handles = await fileHandles();
  const full = Object.assign(new Error('ENOSPC: no space left on device'), { code: 'ENOSPC' });
  afterNextFile(() => jest.spyOn(handles, 'writeFile').mockRejectedValueOnce(full));
  expect(await archive(...IN_TENS)).toMatchObject({
    status: 1,
    events: 10,
    error: expect.stringMatching(/^Could not write .*\.csv\.gz: ENOSPC/),
  });
  expect([await books.stored(), pathsIn(folder(), '.partial')]).toEqual([20, []]);

  const other = newFolder();
  const rest = await archive('--to', other);
  expect(rest).toMatchObject({ status: 0, events: 20 });
  expect(rest.other_folders).toContain(folder());
  expect(idsOf([folder(), other].flatMap(rowsIn))).toEqual(books.ids);
});

it.each(['writeFile', 'writev'] as const)(
  'deletes nothing if the disk silently drops a %s',
  async (method) => {
    const books = await closedMonth();
    jest.spyOn(await fileHandles(), method).mockResolvedValueOnce(undefined as never);
    expect(await archive()).toMatchObject({
      status: 1,
      events: 0,
      error: expect.stringContaining('does not read back as it was written'),
    });
    expect([await books.stored(), manifestsIn(folder())]).toEqual([30, []]);
    expect(await archive()).toMatchObject({ status: 0, events: 30 });
    expect(idsOf(rowsIn(folder()))).toEqual(books.ids);
  },
);

it('writes a file again if one of its events is reversed meanwhile', async () => {
  const books = await closedMonth();
  afterNextFile(() => books.reverse({ event_ids: [books.ids[0]] }));
  expect(await archive()).toMatchObject({ status: 0, events: 30, files: 1 });
  expect(idsOf(rowsIn(folder()))).toEqual(books.ids);
  expect(idsOf(rowsIn(folder()).filter((row) => row.reversal_id))).toEqual([books.ids[0]]);
  expect(manifestsIn(folder())).toMatchObject([{ reversed: '1.00' }]);
});

it('deletes nothing under a reversal that began meanwhile and has not ended', async () => {
  const books = await closedMonth();
  steps.failAfter(1);
  afterNextFile(() =>
    books.reverse({ campaign_id: books.campaignId, from: '2025-10-01', to: '2025-10-31' }),
  );
  const stayed = [{ advertiser_id: books.id, reason: 'reversal_under_way', events: 30 }];
  for (const to of [newFolder(), folder()])
    expect(await archive('--to', to)).toMatchObject({ status: 1, events: 0, stayed });

  await steps.runJob();
  expect(await archive()).toMatchObject({ status: 0, events: 30 });
  expect(idsOf(rowsIn(folder()).filter((row) => row.reversal_id))).toEqual(books.ids);
});

it('finds a file or manifest that is missing, cut or changed', async () => {
  await closedMonth();
  const { manifest } = await archive(...IN_TENS);
  const [file] = pathsIn(folder(), '.gz');
  const edited = (text: Buffer) => text.toString().replace(/,10?\.00,/, ',2.00,');
  const damages: [string, (content: Buffer) => Buffer | string | null][] = [
    [file!, () => null],
    [file!, (content) => content.subarray(0, -1)],
    [file!, (content) => gzipSync(edited(gunzipSync(content)))],
    [manifest, () => null],
    [manifest, (content) => content.subarray(0, -30)],
    [manifest, edited],
  ];
  for (const [name, damage] of damages) {
    const path = join(folder(), name);
    const content = readFileSync(path);
    const damaged = damage(content);
    if (damaged === null) rmSync(path);
    else writeFileSync(path, damaged);
    expect(await verifyFiles()).toMatchObject([{ subject: expect.stringContaining(name) }]);
    writeFileSync(path, content);
  }
});

it('verifies from the command line, in folders that have been moved or merged', async () => {
  await closedMonth();
  await archive();
  const merged = newFolder();
  for (const each of allFolders()) if (each !== folder()) cpSync(each, merged, { recursive: true });
  const moved = newFolder();
  renameSync(folder(), moved);

  const [none, whole, part] = await Promise.all([
    runCli(['verify'], app.env),
    runCli(['verify', '--archive', merged, '--archive', moved], app.env),
    runCli(['verify', '--archive', merged], app.env),
  ]);
  const [{ count }] = await app.sql('SELECT count(*) FROM billing.archive_files');
  const files = `The archive’s files (${count})`;
  expect([none, whole]).toMatchObject([
    { status: 0, stdout: expect.stringContaining(`${files} were not checked`) },
    { status: 0, stdout: expect.stringContaining(`${files} and manifests are as`) },
  ]);
  expect(part).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`written to ${folder()}`),
  });
  await expect(verifyFiles([folder()])).rejects.toThrow('There is no folder');
});
