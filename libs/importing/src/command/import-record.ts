import type { ImportRun } from '@adtill/kernel';
import type { ImportOutcome } from './import-report';

interface Recorder {
  readonly name: string;
  record(run: ImportRun): Promise<void>;
}

/** Leaves one entry in the audit trail, also for an import that stopped early, but none for a dry run. */
export async function recordOutcome(
  recorder: Recorder,
  file: string,
  { job, refused, dryRun, complete }: ImportOutcome,
): Promise<void> {
  if (dryRun) return;
  const recording = recorder.record({
    kind: recorder.name,
    file,
    complete,
    ...job.summary(refused.count).json,
  });
  // What stopped the import may stop this too, and is the error that the user needs.
  await (complete ? recording : recording.catch(() => undefined));
}
