const BYTE_PLACES = [0, 2, 4, 6, 9, 11, 14, 16, 19, 21, 24, 26, 28, 30, 32, 34];

/**
 * Writes the UUID that starts at `start` in `text`, and gives the offset after it. It makes no string
 * or buffer, as `Buffer.write(…, 'hex')` would need.
 */
export function writeUuid(buffer: Buffer, text: string, offset: number, start = 0): number {
  let at = offset;
  for (const place of BYTE_PLACES) {
    const first = start + place;
    buffer[at++] = hexDigit(text.charCodeAt(first)) * 16 + hexDigit(text.charCodeAt(first + 1));
  }
  return at;
}

/** Digits end in their value, and letters of either case in nine less. */
function hexDigit(code: number): number {
  return (code & 15) + (code > 57 ? 9 : 0);
}
