import type { Id } from './id';
import type { EventFacts } from './integration-event';
import type { Values } from './values';

/** What the audit trail keeps of one import, whichever context ran it. The other fields are its counts. */
export type ImportRun = Values & {
  /** Such as "advertisers". */
  readonly kind: string;
  readonly file: string;
  /** False if it stopped before the end of the file. */
  readonly complete: boolean;
};

export function aboutImport(id: Id, run: ImportRun): EventFacts<null, ImportRun> {
  return {
    subjectId: id,
    subjectName: `${run.kind} from ${run.file}`,
    advertiserId: null,
    before: null,
    after: run,
  };
}
