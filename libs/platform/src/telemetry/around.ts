type Method = (...args: never[]) => unknown;

/**
 * Wraps a method of one object. This is how telemetry watches code that knows nothing of it, and
 * why it costs nothing while it is off.
 */
export function around<Name extends string, Target extends Record<Name, Method>>(
  target: Target,
  name: Name,
  wrap: (original: Target[Name]) => Target[Name],
): void {
  target[name] = wrap(target[name].bind(target) as Target[Name]);
}
