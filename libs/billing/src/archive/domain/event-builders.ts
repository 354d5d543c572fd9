import type { NewEvent } from '@adtill/kernel';
import { ArchiveEnded, ArchiveStarted } from '../../billing.events';
import type { Subject } from '../../ledger/domain/event-builders';
import type { ArchiveRun } from './archive-file';

export function archiveStart(run: ArchiveRun): NewEvent {
  const after = { through: run.through, folder: run.folder };
  return ArchiveStarted.create({ ...aboutRun(run), before: null, after });
}

export function archiveEnd(run: ArchiveRun, eventCount: number, complete: boolean): NewEvent {
  const { through, folder, fileCount } = run;
  const after = { through, folder, files: fileCount, event_count: eventCount, complete };
  return ArchiveEnded.create({ ...aboutRun(run), before: null, after });
}

function aboutRun({ id }: ArchiveRun): Subject {
  return { subjectId: id, subjectName: null, advertiserId: null };
}
