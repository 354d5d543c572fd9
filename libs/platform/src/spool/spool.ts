import { readFile, rename, rm } from 'node:fs/promises';
import { optional, UnavailableError, type Clock } from '@adtill/kernel';
import { createdAt, inState, SpoolFolder, unlessMissing } from './spool-folder';
import { SpoolWriter } from './spool-writer';

/** What other processes add or remove counts against the limit after this long at most. */
const MEASURE_INTERVAL_MS = 500;

export interface SpoolBacklog {
  readonly bytes: number;
  /** When the oldest file was begun; null if there is none. */
  readonly since: Date | null;
}

interface SpoolFile {
  readonly lines: readonly string[];
  remove(): Promise<void>;
  /** Keeps the file for a person to look at, and gives its new path. */
  setAside(): Promise<string>;
}

/**
 * Lines of text that wait on local disk. Any number of processes may append and drain at once,
 * with no lock that a killed one could leave behind. A line may therefore be read more than once.
 */
export class Spool {
  private readonly folder: SpoolFolder;
  private readonly writer: SpoolWriter;
  private usage: { measuredAtMs: number; measured: Promise<number>; added: number } | undefined;

  constructor(
    path: string,
    private readonly maxBytes: number,
    clock: Clock,
  ) {
    this.folder = new SpoolFolder(path);
    this.writer = new SpoolWriter(this.folder, clock);
  }

  /** Resolves once the line is on disk. It may fill the spool only up to `share` of the limit. */
  async append(line: string, share = 1): Promise<void> {
    try {
      await this.reserve(Buffer.byteLength(line) + 1, this.maxBytes * share);
      await this.writer.append(line);
    } catch (cause) {
      const message = 'This cannot be recorded at the moment; try again shortly';
      throw new UnavailableError('spool_unavailable', message, { cause });
    }
  }

  /** The files that are there now, oldest first. One that is not removed comes again next time. */
  async *files(): AsyncGenerator<SpoolFile> {
    for (const found of await this.folder.list()) {
      const path = inState(found, 'closed');
      await rename(found, path).catch(unlessMissing);
      const text = await readFile(path, 'utf8').catch(unlessMissing);
      if (text === undefined) continue;
      const damaged = inState(path, 'damaged');
      yield {
        // What follows the last line break was never confirmed to its writer.
        lines: text.split('\n').slice(0, -1),
        remove: () => rm(path, { force: true }),
        setAside: () => rename(path, damaged).then(() => damaged),
      };
    }
  }

  async backlog(): Promise<SpoolBacklog> {
    const files = await this.folder.list();
    return { bytes: await this.folder.bytesOf(files), since: optional(files[0], createdAt) };
  }

  private async reserve(bytes: number, limit: number): Promise<void> {
    const nowMs = performance.now();
    if (!this.usage || nowMs - this.usage.measuredAtMs > MEASURE_INTERVAL_MS) {
      const measured = this.backlog().then((backlog) => backlog.bytes);
      this.usage = { measuredAtMs: nowMs, measured, added: 0 };
    }
    const { usage } = this;
    if ((await usage.measured) + usage.added + bytes > limit)
      throw new Error(`The spool in ${this.folder.path} is full`);
    usage.added += bytes;
  }
}
