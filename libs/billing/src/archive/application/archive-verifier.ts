import { InvalidError, type Difference } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import type { ArchivePort } from '../../archive.port';
import { ArchivedIdStore } from '../../charging/application/archived-id.store';
import {
  MANIFEST_HEADER,
  manifestLineOf,
  manifestPathOf,
  sumsOf,
  type ArchiveFile,
  type ArchiveRun,
} from '../domain/archive-file';
import { ArchiveFolder } from './archive-folder';
import { ArchiveStore } from './archive.store';

const MAX_DIFFERENCES = 100;

const FILE_IS_WHOLE = 'each archive file is as it was written';
const MANIFEST_IS_WHOLE = 'each manifest lists its files';

@Injectable()
export class ArchiveVerifier implements ArchivePort {
  constructor(
    private readonly archive: ArchiveStore,
    private readonly archivedIds: ArchivedIdStore,
    private readonly folder: ArchiveFolder,
  ) {}

  async countFiles(): Promise<number> {
    return (await this.archive.listRuns()).reduce((count, run) => count + run.fileCount, 0);
  }

  /** Needs no snapshot: a file and its manifest line are final before the database knows of them. */
  async verify(folders: readonly string[]): Promise<Difference[]> {
    for (const folder of folders)
      if (!(await this.folder.isFolder(folder)))
        throw new InvalidError(`There is no folder ${folder}`);
    const differences: Difference[] = [];
    for (const run of await this.archive.listRuns()) {
      const ofManifest = await this.checkManifest(run, folders);
      if (ofManifest) differences.push(ofManifest);
      for await (const file of this.archive.filesOf(run)) {
        if (differences.length >= MAX_DIFFERENCES) return differences;
        const ofFile = await this.checkFile(run, file, folders);
        if (ofFile) differences.push(ofFile);
      }
    }
    return differences;
  }

  /** A run that is under way, or was killed, may have listed one file more. */
  private async checkManifest(
    run: ArchiveRun,
    folders: readonly string[],
  ): Promise<Difference | null> {
    const subject = manifestPathOf(run.id);
    const lines = await this.folder.findManifest(folders, run.id);
    if (!lines) return missing(MANIFEST_IS_WHOLE, subject, run);
    const compare = async (number: number, expected: string): Promise<Difference | null> => {
      const found = (await lines.next()).value ?? 'nothing';
      if (found === expected) return null;
      return { check: MANIFEST_IS_WHOLE, subject: `${subject}, line ${number}`, expected, found };
    };
    try {
      let difference = await compare(1, MANIFEST_HEADER);
      for await (const file of this.archive.filesOf(run)) {
        if (difference) break;
        difference = await compare(file.place + 1, manifestLineOf(file));
      }
      return difference;
    } finally {
      await lines.return(undefined);
    }
  }

  private async checkFile(
    run: ArchiveRun,
    file: ArchiveFile,
    folders: readonly string[],
  ): Promise<Difference | null> {
    const { path: subject, advertiserId } = file;
    const found = await this.folder.find(folders, file.path);
    if (!found) return missing(FILE_IS_WHOLE, subject, run);
    if (contentOf(found) !== contentOf(file))
      return { check: FILE_IS_WHOLE, subject, expected: contentOf(file), found: contentOf(found) };

    const records = await found.records();
    const summed = manifestLineOf({ ...file, ...sumsOf(records) });
    if (summed !== manifestLineOf(file)) {
      const check = 'each archive file adds up to its sums';
      return { check, subject, expected: manifestLineOf(file), found: summed };
    }
    const known = await this.archivedIds.findAll(records.map(({ id }) => ({ advertiserId, id })));
    if (known.length === records.length) return null;
    return {
      check: 'no archived event can be billed again',
      subject,
      expected: `${records.length} ids that are known to be archived`,
      found: String(known.length),
    };
  }
}

function contentOf({ bytes, sha256 }: Pick<ArchiveFile, 'bytes' | 'sha256'>): string {
  return `${bytes} bytes with SHA-256 ${sha256}`;
}

function missing(check: string, subject: string, { folder }: ArchiveRun): Difference {
  return { check, subject, expected: `the file that was written to ${folder}`, found: 'nothing' };
}
