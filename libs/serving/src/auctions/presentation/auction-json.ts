import { randomUUID } from 'node:crypto';
import { parseJson } from '@adtill/platform';
import { CandidateScanner } from './candidate-scanner';

const LIST_START = /"candidates"\s*:\s*(?=\[)/;
/** Takes the list's place. No caller can know it, so finding it again proves where the list stood. */
const MARK = randomUUID();
/** With no more than these beside the list, the whole body is within `parseJson`'s limit. */
const MAX_OTHER_VALUES = 100;

/**
 * Gives what `parseJson` does. `JSON.parse` enters every short string into V8's table of names, which
 * for a large catalog's ids took a quarter of an auction's time and 100 MB. So a list of plain
 * candidates is scanned apart, and only the rest of the body is parsed.
 */
export function readAuctionJson(bytes: Buffer): unknown {
  const text = bytes.toString('latin1');
  const name = LIST_START.exec(text);
  if (!name) return parseJson(bytes);
  const start = name.index + name[0].length;
  const scanner = new CandidateScanner(bytes, text, start);
  const candidates = scanner.list();
  const rest =
    candidates && tryToParse(`${text.slice(0, start)}"${MARK}"${text.slice(scanner.at)}`);
  return rest?.candidates === MARK ? { ...rest, candidates } : parseJson(bytes);
}

/** A refusal has to come from the whole body, because it names a position in it. */
function tryToParse(latin1: string): { candidates?: unknown } | null {
  try {
    return parseJson(Buffer.from(latin1, 'latin1'), MAX_OTHER_VALUES) as object;
  } catch {
    return null;
  }
}
