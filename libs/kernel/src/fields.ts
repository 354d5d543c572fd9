import { InvalidError, type FieldProblem } from './errors';

/**
 * Runs each parser and returns their results, or throws one error that names every bad field.
 * Keys are camelCase in code and reported in snake_case, as callers spell them.
 */
export function parseFields<T>(parsers: { [K in keyof T]: () => T[K] }): T {
  const values: Partial<T> = {};
  const problems: FieldProblem[] = [];
  for (const key in parsers) {
    try {
      values[key] = parsers[key]();
    } catch (error) {
      problems.push(...problemsUnder(snakeCase(key), error));
    }
  }
  if (problems.length > 0) throw new InvalidError(problems);
  return values as T;
}

/** Runs one parser, and names the field if it fails. */
export function parseField<In, Out>(name: string, value: In, parse: (value: In) => Out): Out {
  try {
    return parse(value);
  } catch (error) {
    throw new InvalidError(problemsUnder(name, error));
  }
}

/** An answer must not grow with a long list in which everything is wrong. */
const MAX_PROBLEMS_OF_LIST = 100;

/** Parses every entry of a list, or throws one error that names each bad one by its place. */
export function parseEach<In, Out>(
  name: string,
  list: readonly In[],
  parse: (entry: In) => Out,
): Out[] {
  const values: Out[] = [];
  const problems: FieldProblem[] = [];
  for (const [place, entry] of list.entries()) {
    try {
      values.push(parseField(String(place), entry, parse));
    } catch (error) {
      if (problems.push(...problemsUnder(name, error)) >= MAX_PROBLEMS_OF_LIST) break;
    }
  }
  if (problems.length > 0) throw new InvalidError(problems);
  return values;
}

function problemsUnder(name: string, error: unknown): FieldProblem[] {
  if (!(error instanceof InvalidError)) throw error;
  return error.problems.map(({ path, detail }) => ({ path: [name, ...path], detail }));
}

export function snakeCase(name: string): string {
  return name.replace(/(?<=[a-z])[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

/** An absent or null value stays null; anything else must parse. */
export function optional<In, Out>(
  value: In | null | undefined,
  parse: (value: In) => Out,
): Out | null {
  return value === null || value === undefined ? null : parse(value);
}

/** One field of a merge patch: absent keeps the present value, anything else must parse. */
export function patched<In, Out>(
  present: Out,
  change: In | undefined,
  parse: (value: In) => Out,
): Out {
  return change === undefined ? present : parse(change);
}

export function parseChoice<const T extends string>(value: unknown, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === value);
  if (choice === undefined) throw new InvalidError(`must be one of ${choices.join(', ')}`);
  return choice;
}

export function parseWholeNumber(value: unknown, min: number, max: number): number {
  if (typeof value !== 'number' || !Number.isInteger(value) || value < min || value > max) {
    throw new InvalidError(`must be a whole number from ${min} to ${max}`);
  }
  return value;
}

/** PostgreSQL refuses NUL, and would store two different broken surrogates as the same text. */
export function isStorableText(text: string): boolean {
  return !text.includes('\0') && text.isWellFormed();
}

/** Text that is kept exactly as given, such as another system's id. */
export function parseText(value: unknown, maxCharacters: number): string {
  if (value === undefined || value === null) throw new InvalidError('is required');
  if (typeof value !== 'string') throw new InvalidError('must be a string');
  if (value.trim() === '') throw new InvalidError('must not be empty');
  if (isLongerThan(value, maxCharacters)) {
    throw new InvalidError(`must be at most ${maxCharacters} characters long`);
  }
  if (!isStorableText(value)) throw new InvalidError('must be valid Unicode without NUL');
  return value;
}

/** An event's id, item or placement. */
export function parseEventText(value: unknown): string {
  return parseText(value, 128);
}

/** A name that people read, without the space around it. */
export function parseName(value: unknown): string {
  return parseText(value, 200).trim();
}

function isLongerThan(text: string, characters: number): boolean {
  // A character takes one or two UTF-16 units, so only lengths in between need counting.
  if (text.length <= characters) return false;
  return text.length > 2 * characters || Array.from(text).length > characters;
}

/** Whether `given` has the same value as `present` in each of its own, flat, fields. */
export function sameFields<T extends object>(given: T, present: T): boolean {
  return (Object.keys(given) as (keyof T)[]).every((key) => given[key] === present[key]);
}

/** An http or https address, as it was given. */
export function parseWebAddress(value: unknown): string {
  const address = parseText(value, 2_000).trim();
  // `URL` would quietly drop a line break, and read "https:example.com" as if it were whole.
  if (!/^https?:\/\/[^\s\p{Cc}]+$/iu.test(address) || !URL.canParse(address)) {
    throw new InvalidError('must be an http or https address');
  }
  return address;
}

/** Where a click may lead. Shops put spaces into addresses, and a job ad can lead to a mailbox. */
export function parseLandingUrl(value: unknown): string {
  const encoded = parseText(value, 2_000).trim().replace(/\p{Z}/gu, encodeURI);
  if (!/^(https?:\/\/|mailto:|tel:|sms:)[^\s\p{Cc}]+$/iu.test(encoded) || !URL.canParse(encoded))
    throw new InvalidError('must be an http, https, mailto, tel or sms address');
  return parseText(encoded, 2_000);
}

/** The id of an entry that could not be read, to name it in the answer. */
export function sentIdOf(sent: unknown): string | null {
  const hasId = typeof sent === 'object' && sent !== null && 'id' in sent;
  return hasId && typeof sent.id === 'string' ? sent.id : null;
}
