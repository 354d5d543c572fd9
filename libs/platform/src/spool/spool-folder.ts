import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { syncFolder } from '../sync-folder';

/** A file starts as `open`, and whoever drains it renames it to `closed` first. */
type FileState = 'open' | 'closed' | 'damaged';

const WAITING_FILE = /^\d+-[\w-]+\.(open|closed)$/;

/** The files of one spool. Another process may rename or delete any of them at any moment. */
export class SpoolFolder {
  private closedSizes = new Map<string, number>();

  constructor(readonly path: string) {}

  /** Oldest first. */
  async list(): Promise<string[]> {
    const names = (await readdir(this.path).catch(unlessMissing)) ?? [];
    return names
      .filter((name) => WAITING_FILE.test(name))
      .sort()
      .map((name) => join(this.path, name));
  }

  async bytesOf(files: readonly string[]): Promise<number> {
    const sizes = new Map<string, number>();
    for (const file of files) {
      const size = this.closedSizes.get(file) ?? (await stat(file).catch(unlessMissing))?.size;
      sizes.set(file, size ?? 0);
    }
    this.closedSizes = new Map([...sizes].filter(([file]) => file.endsWith('.closed')));
    return [...sizes.values()].reduce((total, size) => total + size, 0);
  }

  /** Makes an empty file whose name survives a power cut. */
  async createFile(now: Date): Promise<string> {
    const isNew = await mkdir(this.path, { recursive: true, mode: 0o700 });
    if (isNew) await syncFolder(dirname(this.path));
    const file = join(this.path, `${now.getTime()}-${randomUUID()}.open`);
    await (await open(file, 'wx', 0o600)).close();
    await syncFolder(this.path);
    return file;
  }
}

export function inState(file: string, state: FileState): string {
  return file.replace(/\w+$/, state);
}

export function createdAt(file: string): Date {
  return new Date(Number.parseInt(file.slice(dirname(file).length + 1), 10));
}

export function unlessMissing(error: unknown): undefined {
  if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  return undefined;
}
