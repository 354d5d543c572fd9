import type { Id, Month } from '@adtill/kernel';
import type { ArchiveRun, WrittenFile } from '../domain/archive-file';
import type { EventRecord } from '../domain/event-record';

export interface FoundFile {
  readonly sha256: string;
  readonly bytes: number;
  readonly records: () => Promise<EventRecord[]>;
}

/** The archive's files. Whatever it has written is on disk, and has been read back, when it answers. */
export abstract class ArchiveFolder {
  /** Makes the folder if need be, and gives its full path. */
  abstract prepare(folder: string): Promise<string>;
  abstract isFolder(folder: string): Promise<boolean>;
  abstract write(
    run: ArchiveRun,
    of: { readonly advertiserId: Id; readonly month: Month },
    records: readonly EventRecord[],
  ): Promise<WrittenFile & { readonly isNew: boolean }>;
  abstract remove(folder: string, path: string): Promise<void>;
  /** Writes a line after the run's `manifestBytes`, and gives the manifest's new size. */
  abstract addToManifest(run: ArchiveRun, line: string): Promise<number>;
  /** Drops what follows the run's `manifestBytes`. */
  abstract trimManifest(run: ArchiveRun): Promise<void>;
  /** From the first folder that has it. Null if none has. */
  abstract find(folders: readonly string[], path: string): Promise<FoundFile | null>;
  abstract findManifest(
    folders: readonly string[],
    runId: Id,
  ): Promise<AsyncGenerator<string, undefined> | null>;
}
