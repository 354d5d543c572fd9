import type { Id, Money, Month, Period } from '@adtill/kernel';
import type { ArchiveFile, ArchiveRun } from '../domain/archive-file';

export interface ArchivedSum {
  readonly currency: string;
  readonly eventCount: number;
  readonly billed: Money;
}

/** The database's own record of what the folders hold. */
export abstract class ArchiveStore {
  abstract saveRun(run: ArchiveRun): Promise<void>;
  /** Waits for a step whose commit is still on its way. */
  abstract lockRun(id: Id): Promise<ArchiveRun>;
  /** Those that wrote a file, oldest first. */
  abstract listRuns(): Promise<ArchiveRun[]>;
  abstract addFile(file: ArchiveFile): Promise<void>;
  /** In the manifest's order. */
  abstract filesOf(run: ArchiveRun): AsyncIterable<ArchiveFile>;
  abstract sumRun(id: Id): Promise<ArchivedSum[]>;
  /** The last month of which the campaign has archived events, if any such month touches the period. */
  abstract lastArchivedMonth(
    campaign: { readonly id: Id; readonly advertiserId: Id },
    period: Period,
  ): Promise<Month | null>;
}
