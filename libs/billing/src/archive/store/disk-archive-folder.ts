import { hash } from 'node:crypto';
import { constants } from 'node:fs';
import * as fs from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { Id, Month } from '@adtill/kernel';
import { syncFolder } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { ArchiveFolder, type FoundFile } from '../application/archive-folder';
import {
  MANIFEST_HEADER,
  manifestPathOf,
  pathOf,
  type ArchiveRun,
  type WrittenFile,
} from '../domain/archive-file';
import { areSameRecords, type EventRecord } from '../domain/event-record';
import { packRecords, unpackRecords } from './event-csv';

@Injectable()
export class DiskArchiveFolder implements ArchiveFolder {
  prepare(folder: string): Promise<string> {
    return writingTo(folder, async () => {
      const full = resolve(folder);
      const firstMade = await fs.mkdir(full, { recursive: true });
      // A new folder is only safe once the one that holds it has been synced.
      for (let made = full; firstMade && made.startsWith(firstMade); made = dirname(made))
        await syncFolder(dirname(made));
      await fs.access(full, constants.W_OK);
      return fs.realpath(full);
    });
  }

  async isFolder(folder: string): Promise<boolean> {
    return (await fs.stat(folder).catch(unlessMissing))?.isDirectory() ?? false;
  }

  async write(
    { id, folder }: ArchiveRun,
    { advertiserId, month }: { advertiserId: Id; month: Month },
    records: readonly EventRecord[],
  ): Promise<WrittenFile & { isNew: boolean }> {
    const content = await packRecords(records);
    const sha256 = hash('sha256', content);
    const path = pathOf(advertiserId, month, sha256);
    const [target, draft] = [join(folder, path), join(folder, `${id}.partial`)];
    return writingTo(target, async () => {
      const isNew = !(await fs.stat(target).catch(unlessMissing));
      try {
        await withFile(draft, 'w', async (file) => {
          await file.writeFile(content);
          await file.sync();
        });
        await fs.mkdir(dirname(target), { recursive: true });
        // A name follows from the content, so this replaces only an equal or a damaged file.
        await fs.rename(draft, target);
      } finally {
        await fs.rm(draft, { force: true });
      }
      await syncFolder(dirname(target));
      await syncFolder(folder);
      const readBack = await fs.readFile(target);
      if (!readBack.equals(content) || !areSameRecords(records, await unpackRecords(readBack)))
        throw notAsWritten();
      return { path, sha256, bytes: content.length, isNew };
    });
  }

  remove(folder: string, path: string): Promise<void> {
    return fs.rm(join(folder, path), { force: true });
  }

  addToManifest({ id, folder, manifestBytes }: ArchiveRun, line: string): Promise<number> {
    const path = join(folder, manifestPathOf(id));
    const isFirst = manifestBytes === 0;
    const added = Buffer.from(`${isFirst ? `${MANIFEST_HEADER}\r\n` : ''}${line}\r\n`);
    return writingTo(path, async () => {
      await withFile(path, isFirst ? 'w+' : 'r+', async (file) => {
        if ((await file.stat()).size < manifestBytes) throw notAsWritten();
        await file.truncate(manifestBytes);
        await file.writev([added], manifestBytes);
        await file.sync();
        const { buffer } = await file.read(
          Buffer.alloc(added.length),
          0,
          added.length,
          manifestBytes,
        );
        if (!buffer.equals(added)) throw notAsWritten();
      });
      if (isFirst) await syncFolder(folder);
      return manifestBytes + added.length;
    });
  }

  async trimManifest({ id, folder, manifestBytes }: ArchiveRun): Promise<void> {
    const path = join(folder, manifestPathOf(id));
    const size = (await fs.stat(path).catch(unlessMissing))?.size;
    if (size === undefined) return;
    if (manifestBytes === 0) await fs.rm(path);
    else if (size > manifestBytes) await fs.truncate(path, manifestBytes);
  }

  async find(folders: readonly string[], path: string): Promise<FoundFile | null> {
    const found = await locate(folders, path);
    if (!found) return null;
    const content = await fs.readFile(found);
    return {
      sha256: hash('sha256', content),
      bytes: content.length,
      records: () => unpackRecords(content),
    };
  }

  async findManifest(
    folders: readonly string[],
    runId: Id,
  ): Promise<AsyncGenerator<string, undefined> | null> {
    const found = await locate(folders, manifestPathOf(runId));
    return found === null ? null : linesOf(found);
  }
}

async function* linesOf(path: string): AsyncGenerator<string, undefined> {
  const file = await fs.open(path);
  try {
    // An editor may have saved it with a byte order mark.
    for await (const line of file.readLines()) yield line.replace(/^\ufeff/, '');
  } finally {
    await file.close();
  }
}

async function locate(folders: readonly string[], path: string): Promise<string | null> {
  for (const folder of folders)
    if ((await fs.stat(join(folder, path)).catch(unlessMissing))?.isFile())
      return join(folder, path);
  return null;
}

async function withFile(
  path: string,
  flags: string,
  work: (file: fs.FileHandle) => Promise<void>,
): Promise<void> {
  const file = await fs.open(path, flags);
  try {
    await work(file);
  } finally {
    await file.close();
  }
}

async function writingTo<T>(path: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    throw new Error(`Could not write ${path}: ${(cause as Error).message}`, { cause });
  }
}

function notAsWritten(): Error {
  return new Error('it does not read back as it was written');
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error;
}
