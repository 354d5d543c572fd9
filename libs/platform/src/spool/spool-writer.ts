import { access, constants, open, rm } from 'node:fs/promises';
import type { Clock } from '@adtill/kernel';
import { unlessMissing, type SpoolFolder } from './spool-folder';

/** A file is drained as one piece of work, so it is kept small. */
const FULL_FILE_BYTES = 256 * 1024;

/** Appends to a file that only this process writes. Lines that come during a write share the next. */
export class SpoolWriter {
  private current: { path: string; bytes: number } | undefined;
  private readonly waiting: string[] = [];
  private lastWrite: Promise<void> = Promise.resolve();

  constructor(
    private readonly folder: SpoolFolder,
    private readonly clock: Clock,
  ) {}

  /** Resolves once the line is on disk. */
  append(line: string): Promise<void> {
    const write = (): Promise<void> => this.write(Buffer.from(this.waiting.splice(0).join('')));
    if (this.waiting.push(`${line}\n`) === 1) this.lastWrite = this.lastWrite.then(write, write);
    return this.lastWrite;
  }

  private async write(lines: Buffer): Promise<void> {
    for (;;) {
      const { path, bytes } = this.current ?? {
        path: await this.folder.createFile(this.clock.now()),
        bytes: 0,
      };
      // A write that fails may leave half a line, which nothing must follow.
      this.current = undefined;
      const isWritten = await appendTo(path, lines).catch(async (error: unknown) => {
        // Otherwise a full disk would gain an empty file with every attempt.
        if (bytes === 0) await rm(path, { force: true });
        unlessMissing(error);
        return false;
      });
      if (!isWritten) continue;
      const size = bytes + lines.length;
      if (size < FULL_FILE_BYTES) this.current = { path, bytes: size };
      return;
    }
  }
}

/**
 * A reader renames a file before it reads it. So if the name is still there after the write, any
 * reader will see the lines. If it is not, this throws ENOENT, and they must be written again.
 */
async function appendTo(path: string, lines: Buffer): Promise<true> {
  const file = await open(path, constants.O_WRONLY | constants.O_APPEND);
  try {
    await file.appendFile(lines);
    await access(path);
    await file.datasync();
    return true;
  } finally {
    await file.close();
  }
}
