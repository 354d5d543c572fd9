import type { Actor, Id, Page, PageRequest } from '@adtill/kernel';
import type { Entry, Source } from '../../domain/entry';

export interface TrailFilter {
  readonly advertiserId: Id | null;
  readonly subjectType: string | null;
  readonly subjectId: string | null;
  readonly action: string | null;
  readonly actor: Actor | null;
  readonly since: Date | null;
  readonly before: Date | null;
}

export abstract class TrailStore {
  /** Gives those of the entries that it did not have yet. */
  abstract addNew(entries: readonly Entry[]): Promise<Entry[]>;
  abstract list(
    sources: readonly Source[],
    filter: TrailFilter,
    page: PageRequest<Id>,
  ): Promise<Page<Entry>>;
}
