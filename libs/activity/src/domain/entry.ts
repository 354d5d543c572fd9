import type { Actor, IntegrationEvent, Role } from '@adtill/kernel';

/** One line of the audit trail. */
export type Entry = IntegrationEvent;

/** What the trail last knew of a record, which may have been deleted since. */
export interface KnownRecord {
  readonly name: string;
  readonly currency: string | null;
}

/** An entry with what a reader needs to understand its ids and amounts. */
export interface ExplainedEntry extends Entry {
  readonly names: Readonly<Record<string, string>>;
  readonly currency: string | null;
}

export interface NamedActor {
  readonly actor: Actor;
  readonly name: string;
}

const UUIDS = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;

export function idsIn({ advertiserId, before, after }: Entry): string[] {
  return JSON.stringify([advertiserId, before, after]).match(UUIDS) ?? [];
}

export function explain(entry: Entry, known: ReadonlyMap<string, KnownRecord>): ExplainedEntry {
  const names = idsIn(entry).flatMap((id) => {
    const record = known.get(id);
    return record ? [[id, record.name] as const] : [];
  });
  const own = (entry.after ?? entry.before)?.currency;
  const currency = typeof own === 'string' ? own : known.get(entry.advertiserId ?? '')?.currency;
  return { ...entry, names: Object.fromEntries(names), currency: currency ?? null };
}

export function subjectTypeOf({ action }: Pick<Entry, 'action'>): string {
  return action.slice(0, action.indexOf('.'));
}

/** Users, keys and webhooks are for admins, in the trail as anywhere else. Null means all. */
export function sourcesOpenTo(role: Role): readonly string[] | null {
  return role === 'admin' ? null : ['catalog', 'billing', 'serving', 'payments'];
}
