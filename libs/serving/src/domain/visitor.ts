import { parseText } from '@adtill/kernel';

const MAX_VISITOR_CHARACTERS = 512;

/** The caller's own id for a person. */
export function parseVisitor(value: unknown): string {
  return parseText(value, MAX_VISITOR_CHARACTERS);
}
