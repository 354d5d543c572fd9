import { snakeCase } from './fields';
import { formatMoney, toDecimal } from './money';

export type Json = string | number | boolean | null | readonly Json[] | Values;

/** Fields in the names and formats of the API. Never a secret, a hash or a token. */
export interface Values {
  readonly [field: string]: Json;
}

type SnakeCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `_${Lowercase<First>}`}${SnakeCase<Rest>}`
  : '';

/** What `toValues` makes of a type. */
export type AsValue<T> = T extends bigint | Date
  ? string
  : T extends string | number | boolean | null
    ? T
    : T extends readonly (infer Item)[]
      ? AsValue<Item>[]
      : { [Name in keyof T as SnakeCase<Name>]: AsValue<T[Name]> };

/** Spells fields as the API and the tables do. Every `bigint` is taken for an amount of money. */
export function toValues<Fields extends object>(
  fields: Fields,
  currency?: string,
): AsValue<Fields> {
  const spell = (value: unknown): unknown => {
    if (typeof value === 'bigint')
      return currency ? formatMoney(value, currency) : toDecimal(value);
    if (value instanceof Date) return value.toISOString();
    if (Array.isArray(value)) return value.map(spell);
    if (value === null || typeof value !== 'object') return value;
    return Object.fromEntries(
      Object.entries(value).map(([name, inner]) => [snakeCase(name), spell(inner)]),
    );
  };
  return spell(fields) as AsValue<Fields>;
}

/** Whether two values are the same at any depth, whatever the order of their fields. */
export function hasSameValues(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  const others = new Map(Object.entries(b));
  const own = Object.entries(a);
  return (
    own.length === others.size &&
    own.every(([name, value]) => hasSameValues(value, others.get(name)))
  );
}
