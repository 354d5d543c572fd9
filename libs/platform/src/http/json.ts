import { InvalidError } from '@adtill/kernel';

/**
 * Parsing takes its time by the value, not by the byte, and 2 MiB can hold a million of them.
 * A thousand events with every field have 11,000.
 */
const MAX_JSON_VALUES = 30_000;

const UTF8 = new TextDecoder('utf-8', { fatal: true });
const QUOTE = 0x22;
const COMMA = 0x2c;
const LIST_START = 0x5b;
const BACKSLASH = 0x5c;
const OBJECT_START = 0x7b;

export function parseJson(bytes: Uint8Array, maxValues = MAX_JSON_VALUES): unknown {
  if (hasMoreValuesThan(bytes, maxValues))
    throw new InvalidError(`The body must hold at most ${maxValues} JSON values`);
  try {
    return JSON.parse(UTF8.decode(bytes));
  } catch (error) {
    throw new InvalidError(`The body is not JSON in UTF-8: ${(error as Error).message}`);
  }
}

/** Every value but the outermost follows a comma or a bracket. An empty list or object counts twice. */
function hasMoreValuesThan(bytes: Uint8Array, max: number): boolean {
  if (bytes.length < max) return false;
  let values = 1;
  for (let at = 0; at < bytes.length && values <= max; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) at = endOfString(bytes, at + 1);
    else if (byte === COMMA || byte === LIST_START || byte === OBJECT_START) values++;
  }
  return values > max;
}

function endOfString(bytes: Uint8Array, start: number): number {
  let at = start;
  while (at < bytes.length && bytes[at] !== QUOTE) at += bytes[at] === BACKSLASH ? 2 : 1;
  return at;
}
