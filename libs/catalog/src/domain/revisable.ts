import { InvalidError, parseText, sameFields } from '@adtill/kernel';

/** A merge patch: undefined keeps a field, and null returns it to its default. */
export type Changes<Draft> = { readonly [Field in keyof Draft]: Draft[Field] | undefined };

export interface Revisable<Settings> {
  readonly settings: Settings;
  readonly version: number;
  readonly createdAt: Date;
  readonly updatedAt: Date;
}

export function merged<Draft extends object>(
  present: Draft,
  changes: NoInfer<Changes<Draft>>,
): Draft {
  const draft = { ...present };
  for (const field in present) if (changes[field] !== undefined) draft[field] = changes[field];
  return draft;
}

/** Settings that are the same make no new version. */
export function revised<Settings extends object, T extends Revisable<Settings>>(
  present: T,
  settings: Settings,
  now: Date,
): T {
  return sameFields(settings, present.settings)
    ? present
    : { ...present, settings, version: present.version + 1, updatedAt: now };
}

/** A fixed field may be sent again, as a PUT does, but only with the value that it has. */
export function assertUnchanged<T>(present: T, given: T | null | undefined): void {
  if ((given ?? present) !== present) throw new InvalidError('never changes');
}

export function parseExternalId(value: string): string {
  return parseText(value, 128).trim();
}
