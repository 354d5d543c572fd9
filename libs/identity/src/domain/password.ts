import { InvalidError, parseText } from '@adtill/kernel';

const MIN_CHARACTERS = 12;
const MAX_CHARACTERS = 256;

/** Normalized, because keyboards differ in how they spell an accented letter. */
export function parsePassword(value: unknown): string {
  return parseText(value, MAX_CHARACTERS).normalize();
}

export function parseNewPassword(value: unknown): string {
  const password = parsePassword(value);
  if (Array.from(password).length < MIN_CHARACTERS) {
    throw new InvalidError(`must be at least ${MIN_CHARACTERS} characters long`);
  }
  return password;
}
