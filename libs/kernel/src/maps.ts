/** The value under `key`, which is first made and stored if there is none. */
export function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

export function indexBy<Key, Value>(
  values: Iterable<Value>,
  keyOf: (value: Value) => Key,
): Map<Key, Value> {
  const index = new Map<Key, Value>();
  for (const value of values) index.set(keyOf(value), value);
  return index;
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Key, Value>(
  values: Iterable<Value>,
  keyOf: (value: Value) => Key,
): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const value of values) entryOf(groups, keyOf(value), () => []).push(value);
  return groups;
}

/** The lists as one. `flat` and `flatMap` take some twenty times as long. */
export function joined<Value>(lists: readonly (readonly Value[])[]): Value[] {
  const all: Value[] = [];
  for (const list of lists) for (const value of list) all.push(value);
  return all;
}
