import type { Difference } from '@adtill/kernel';

/** It reads local folders, so unlike `BillingPort` it exists only in a process that runs billing. */
export abstract class ArchivePort {
  /** How many files the runs of this database have filled. */
  abstract countFiles(): Promise<number>;
  /** Checks the files of every run, which may lie in any of the folders. */
  abstract verify(folders: readonly string[]): Promise<Difference[]>;
}
