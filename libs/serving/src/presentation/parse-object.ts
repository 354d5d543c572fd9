import { InvalidError } from '@adtill/kernel';

const MAX_FIELD_NAME_CHARACTERS = 128;

/** An object with no fields but the `known` ones, whose values are yet to be parsed. */
export function parseObject(
  sent: unknown,
  known: ReadonlySet<string>,
): Readonly<Record<string, unknown>> {
  if (typeof sent !== 'object' || sent === null || Array.isArray(sent)) {
    throw new InvalidError('must be an object');
  }
  for (const name in sent) {
    if (!known.has(name))
      throw InvalidError.field(name.slice(0, MAX_FIELD_NAME_CHARACTERS), 'is not a known field');
  }
  return sent as Readonly<Record<string, unknown>>;
}
