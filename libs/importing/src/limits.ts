import { UnreadableFileError } from './table-types';

export const MB = 1024 * 1024;

export const MAX_ROW_CHARACTERS = 1_000_000;
export const MAX_HEADER_LINE = 100;
export const MAX_NAMED_COLUMNS = 1_000;
/** The rows at the top, from which a file's spelling and layout are told. */
export const SAMPLE_ROWS = 1_000;

/** Real logs and sheets shrink to a fiftieth at best, and a compression bomb to a thousandth. */
const MAX_UNPACKING_RATIO = 200;
const ANY_RATIO_BELOW_BYTES = 32 * MB;

export function assertUnpacksWithinLimit(name: string, packed: number, unpacked: number): void {
  if (unpacked <= Math.max(ANY_RATIO_BELOW_BYTES, packed * MAX_UNPACKING_RATIO)) return;
  throw new UnreadableFileError(
    `${name} unpacks to more than ${MAX_UNPACKING_RATIO} times its size. If that is right, import it as plain CSV`,
  );
}

export function assertSizeWithin(what: string, bytes: number, maxBytes: number): void {
  if (bytes > maxBytes) throw new UnreadableFileError(`${what} is larger than ${maxBytes / MB} MB`);
}
