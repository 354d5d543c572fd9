import type { LinkEvent } from '../domain/tracking-link';

export interface SpooledEvents {
  readonly events: readonly LinkEvent[];
  /** Call it once all of them are charged. Until then they are read again and again. */
  remove(): Promise<void>;
}

/** Link events that wait on local disk until they can be charged. */
export abstract class LinkSpool {
  /** Resolves once the event is on disk. Throws `spool_unavailable` if there is no room. */
  abstract add(linkEvent: LinkEvent): Promise<void>;
  /** Oldest first, and from every instance that shares the data folder. */
  abstract batches(): AsyncIterable<SpooledEvents>;
  /** `since` is about when the oldest event came; null if none waits. */
  abstract backlog(): Promise<{ readonly bytes: number; readonly since: Date | null }>;
}
