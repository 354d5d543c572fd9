import type { Actor, Id, Page, PageRequest } from '@adtill/kernel';
import type { Entry } from '../../domain/entry';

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
  /** Leaves out the entries that it has already. */
  abstract addNew(entries: readonly Entry[]): Promise<void>;
  abstract list(
    sources: readonly string[] | null,
    filter: TrailFilter,
    page: PageRequest<Id>,
  ): Promise<Page<Entry>>;
}
