import { InvalidError } from './errors';

declare const idBrand: unique symbol;

/** A UUID in lower case. */
export type Id = string & { readonly [idBrand]: true };

const UUID = /^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$/i;

export function isUuid(value: unknown): value is string {
  return typeof value === 'string' && UUID.test(value);
}

export function parseId(value: unknown): Id {
  if (!isUuid(value)) throw new InvalidError('must be a UUID');
  return value.toLowerCase() as Id;
}

/** The order in which PostgreSQL sorts UUIDs, and so the order in which locks are taken. */
export function compareIds(a: Id, b: Id): number {
  return Number(a > b) - Number(a < b);
}
