import type { Actor } from './caller';
import type { Id } from './id';

export type Json = string | number | boolean | null | readonly Json[] | Values;

/** Fields in the names and formats of the API. Never a secret, a hash or a token. */
export interface Values {
  readonly [field: string]: Json;
}

/** For what follows from the books, such as a spent budget, and is nobody's own doing. */
export const SYSTEM_ACTOR: Actor = 'system';

export interface Change {
  /** The kind of subject, a dot, and what happened to it: "campaign.paused". */
  readonly action: `${string}.${string}`;
  readonly subjectId: string;
  readonly subjectName: string | null;
  readonly advertiserId: Id | null;
  readonly before: Values | null;
  readonly after: Values | null;
  /** Only where it is not whoever started the work. */
  readonly actor?: Actor;
}

export interface OutboxEntry extends Change {
  readonly id: Id;
  readonly actor: Actor;
  readonly occurredAt: string;
}

/** Each context has its own. */
export abstract class Outbox {
  /** Writes in the ambient transaction. A change whose values stay the same is left out. */
  abstract record(changes: Change | readonly Change[]): Promise<void>;
}

/** How activity empties an outbox. There is no cursor, so a late commit cannot be passed over. */
export abstract class OutboxFeed {
  /** The oldest entries that have not been acknowledged. */
  abstract readOutbox(limit: number): Promise<OutboxEntry[]>;
  abstract acknowledgeOutbox(ids: readonly Id[]): Promise<void>;
}
