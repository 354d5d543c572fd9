import type { Actor } from './caller';
import { snakeCase } from './fields';
import type { Id } from './id';
import { formatMoney, toDecimal } from './money';

export type Json = string | number | boolean | null | readonly Json[] | Values;

/** Fields in the names and formats of the API. Never a secret, a hash or a token. */
export interface Values {
  readonly [field: string]: Json;
}

export interface Author {
  readonly actor: Actor;
  /** A user's email or a key's name. */
  readonly name?: string;
  /** Of a user or key that belongs to an advertiser. */
  readonly advertiserId?: Id | null;
}

/** For what follows from the books, such as a spent budget, and is nobody's own doing. */
export const SYSTEM: Author = { actor: 'system' };

export interface Change {
  /** The kind of subject, a dot, and what happened to it: "campaign.paused". */
  readonly action: `${string}.${string}`;
  readonly subjectId: string;
  readonly subjectName: string | null;
  readonly advertiserId: Id | null;
  readonly before: Values | null;
  readonly after: Values | null;
  /** Only where it is not whoever started the work. */
  readonly by?: Author;
}

export interface OutboxEntry extends Omit<Change, 'by'> {
  readonly id: Id;
  readonly actor: Actor;
  readonly actorName: string | null;
  readonly occurredAt: string;
}

/** Spells fields as the API does. Every `bigint` is taken for an amount of `currency`. */
export function toValues(fields: object, currency?: string): Values {
  const spell = (value: unknown): Json => {
    if (typeof value === 'bigint')
      return currency ? formatMoney(value, currency) : toDecimal(value);
    if (value instanceof Date) return value.toISOString();
    if (Array.isArray(value)) return value.map(spell);
    return value !== null && typeof value === 'object'
      ? toValues(value, currency)
      : (value as Json);
  };
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [snakeCase(name), spell(value)]),
  );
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
