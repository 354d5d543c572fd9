import type { Schemas } from '../../api/client';
import { formatExactMoney } from '../../format/numbers';
import { referenceInWords } from '../../format/references';

export type Entry = Schemas['ActivityResponse'];
type Values = Readonly<Record<string, unknown>>;

const ACTORS: Record<string, string | undefined> = {
  cli: 'Somebody at the command line',
  stripe: 'Stripe',
};

export function actorOf({ actor, actor_name: name }: Entry): string {
  if (name === null) return ACTORS[actor] ?? 'Adtill';
  return actor.startsWith('key:') ? `The key ${quoted(name)}` : name;
}

export function quoted(name: string): string {
  return `“${name}”`;
}

/** Entries are stored for good, so one from an earlier version may lack any field. */
export function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

export function valuesOf(value: unknown): Values {
  return typeof value === 'object' && value !== null ? (value as Values) : {};
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Undefined if the trail has no entry about the record. */
export function nameOf(id: unknown, { names }: Entry): string | undefined {
  // A payment's name is its reference.
  return referenceInWords(textOf(names[textOf(id)])) || undefined;
}

export function moneyOf(amount: unknown, { currency }: Pick<Entry, 'currency'>): string {
  return currency
    ? formatExactMoney(textOf(amount), currency)
    : `${textOf(amount)} in the advertiser’s currency`;
}
