type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** A nested object, such as an address, is sent whole or not at all. */
export function changedFields<Body extends object>(before: Body, after: Body): Partial<Body> {
  const changed = Object.entries(after).filter(
    ([name, value]) => !isSame(value, before[name as keyof Body]),
  );
  return Object.fromEntries(changed) as Partial<Body>;
}

/** Such as "address.city". */
export function changedPaths(before: Fields, after: Fields): string[] {
  return Object.entries(after).flatMap(([name, value]) => {
    const old = before[name];
    if (isFields(old) && isFields(value))
      return changedPaths(old, value).map((path) => `${name}.${path}`);
    return isSame(old, value) ? [] : [name];
  });
}

export function valueAt(values: Fields, path: string): unknown {
  return path
    .split('.')
    .reduce<unknown>((value, name) => (isFields(value) ? value[name] : undefined), values);
}

/** `theirs`, with every field that `mine` has changed since `before`. */
export function mergeEdits<Values>(before: Values, mine: Values, theirs: Values): Values {
  if (!isFields(before) || !isFields(mine) || !isFields(theirs))
    return isSame(before, mine) ? theirs : mine;
  const merged = Object.keys(mine).map((name) => [
    name,
    mergeEdits(before[name], mine[name], theirs[name]),
  ]);
  return Object.fromEntries(merged) as Values;
}

/** Whether `saved` has what was sent, allowing for the server's tidying of spaces, case, zeros and order. */
export function isHeldBy(saved: unknown, sent: unknown): boolean {
  if (isFields(sent))
    return Object.entries(sent).every(([name, value]) =>
      isHeldBy(isFields(saved) ? saved[name] : null, value),
    );
  return isSame(tidied(saved), tidied(sent));
}

function tidied(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(tidied).sort();
  if (typeof value !== 'string') return value ?? '';
  const text = value.replace(/\s/g, '').toLowerCase();
  return /^\d+\.\d+$/.test(text) ? text.replace(/\.?0*$/, '') : text.replace(/\/$/, '');
}
