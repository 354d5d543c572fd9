import type { Actor, Id, Page, PageRequest } from '@adtill/kernel';
import type { Entry, KnownRecord, NamedActor } from '../../domain/entry';

export interface TrailFilter {
  readonly advertiserId: Id | null;
  readonly subjectType: string | null;
  readonly subjectId: string | null;
  readonly action: string | null;
  readonly actor: Actor | null;
  readonly since: Date | null;
  readonly before: Date | null;
}

export interface ActorFilter {
  readonly actor: Actor | null;
  readonly search: string | null;
}

export abstract class TrailStore {
  /** Leaves out the entries that it has already. */
  abstract addNew(entries: readonly Entry[]): Promise<void>;
  abstract list(
    sources: readonly string[] | null,
    filter: TrailFilter,
    page: PageRequest<Id>,
  ): Promise<Page<Entry>>;
  /** The advertisers, campaigns, documents and payments that have these ids. */
  abstract findRecords(ids: readonly string[]): Promise<Map<string, KnownRecord>>;
  abstract listActors(
    sources: readonly string[] | null,
    filter: ActorFilter,
    page: PageRequest<Actor>,
  ): Promise<Page<NamedActor>>;
}
