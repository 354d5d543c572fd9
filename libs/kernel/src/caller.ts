import type { Id } from './id';

export const ROLES = ['admin', 'finance', 'manager', 'viewer', 'ingest'] as const;
export type Role = (typeof ROLES)[number];

/** Who made a change, as the books name them: "user:<id>", "key:<id>", "cli", "timer", "queue", "link" or "purchase". */
export type Actor = string;

export interface Caller {
  readonly actor: Actor;
  /** For people to read: a user's email, or a key's name. */
  readonly name: string;
  readonly role: Role;
  /** The one advertiser that this caller may see, or null for the operator's own people. */
  readonly advertiserId: Id | null;
}

export function maySee(caller: Caller, advertiserId: Id): boolean {
  return caller.advertiserId === null || caller.advertiserId === advertiserId;
}

export interface Author {
  readonly actor: Actor;
  /** A user's email or a key's name. */
  readonly name?: string;
  /** Of a user or key that belongs to an advertiser. */
  readonly advertiserId?: Id | null;
}

/** The author of what no person did, such as the alert that a budget is spent. */
export const SYSTEM: Author = { actor: 'system' };
