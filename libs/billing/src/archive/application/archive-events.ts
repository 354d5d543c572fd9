import {
  Clock,
  IdGenerator,
  Outbox,
  parseFields,
  parseText,
  parseWholeNumber,
  type Id,
} from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { ArchiveRun } from '../domain/archive-file';
import { parseEndedMonth } from '../domain/archived-period';
import { archiveEnd, archiveStart } from '../domain/event-builders';
import { AdvertiserArchiver, type Stayed } from './advertiser-archiver';
import { ArchiveFolder } from './archive-folder';
import { ArchiveStore, type ArchivedSum } from './archive.store';
import { OldEventStore } from './old-event.store';

/** An account is held while one file's events are deleted. */
export const MAX_EVENTS_PER_FILE = 10_000;
const MAX_PATH_LENGTH = 4_000;

export interface ArchiveProgress {
  readonly advertisers: number;
  readonly advertisersDone: number;
  readonly eventCount: number;
}

interface ArchiveEventsInput {
  readonly through: string;
  readonly folder: string;
  readonly eventsPerFile?: number;
  readonly onProgress?: (progress: ArchiveProgress) => void;
}

export interface ArchiveResult {
  readonly run: ArchiveRun;
  readonly archived: readonly ArchivedSum[];
  readonly stayed: readonly Stayed[];
  /** Where earlier runs wrote, if not to this run's folder. */
  readonly otherFolders: readonly string[];
  /** What ended the run early. All that it archived before stands. */
  readonly failure: Error | null;
  /** Whether every event that could be archived was. */
  readonly complete: boolean;
}

export class ArchiveEvents extends Command<ArchiveResult> {
  constructor(readonly input: ArchiveEventsInput) {
    super();
  }
}

@CommandHandler(ArchiveEvents)
export class ArchiveEventsHandler implements ICommandHandler<ArchiveEvents> {
  constructor(
    private readonly archiver: AdvertiserArchiver,
    private readonly events: OldEventStore,
    private readonly archive: ArchiveStore,
    private readonly folder: ArchiveFolder,
    private readonly outbox: Outbox,
    private readonly ids: IdGenerator,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: ArchiveEvents): Promise<ArchiveResult> {
    const { through, to, eventsPerFile } = parseFields({
      through: () => parseEndedMonth(input.through, this.clock.now()),
      to: () => parseText(input.folder, MAX_PATH_LENGTH),
      eventsPerFile: () =>
        parseWholeNumber(input.eventsPerFile ?? MAX_EVENTS_PER_FILE, 1, MAX_EVENTS_PER_FILE),
    });
    const folder = await this.folder.prepare(to);
    const run = { id: this.ids.next(), folder, through, fileCount: 0, manifestBytes: 0 };
    await this.start(run);

    const stayed: Stayed[] = [];
    let failure: Error | null = null;
    try {
      for await (const left of this.archiveAll(run, eventsPerFile, input.onProgress))
        stayed.push(...left);
    } catch (error) {
      failure = error instanceof Error ? error : new Error(String(error));
    }
    const complete =
      !failure &&
      !stayed.some(({ reason }) => reason === 'reversal_under_way' || reason === 'busy');
    const ended = await this.end(run.id, complete).catch((error: unknown) => {
      throw failure ?? error;
    });
    if (ended.run.fileCount > 0) await this.events.freeSpace();
    const folders = new Set((await this.archive.listRuns()).map((earlier) => earlier.folder));
    folders.delete(folder);
    return { ...ended, stayed, otherFolders: [...folders], failure, complete };
  }

  private async *archiveAll(
    run: ArchiveRun,
    eventsPerFile: number,
    onProgress: ArchiveEventsInput['onProgress'],
  ): AsyncGenerator<Stayed[]> {
    const advertiserIds = await this.events.listAdvertisers();
    const progress = { advertisers: advertiserIds.length, advertisersDone: 0, eventCount: 0 };
    const onArchived = (eventCount: number): void => {
      progress.eventCount += eventCount;
      onProgress?.(progress);
    };
    for (const advertiserId of advertiserIds) {
      yield await this.archiver.archive(advertiserId, { run, eventsPerFile, onArchived });
      progress.advertisersDone++;
      onProgress?.(progress);
    }
  }

  /** Its own entry in the trail, because a run that is killed writes no other. */
  @Transactional()
  private async start(run: ArchiveRun): Promise<void> {
    await this.archive.saveRun(run);
    await this.outbox.record(archiveStart(run));
  }

  @Transactional()
  private async end(
    runId: Id,
    complete: boolean,
  ): Promise<Pick<ArchiveResult, 'run' | 'archived'>> {
    const run = await this.archive.lockRun(runId);
    await this.folder.trimManifest(run);
    const archived = await this.archive.sumRun(runId);
    const eventCount = archived.reduce((count, each) => count + each.eventCount, 0);
    await this.outbox.record(archiveEnd(run, eventCount, complete));
    return { run, archived };
  }
}
