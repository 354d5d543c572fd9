import { sql, type Sql } from './sql';
import { writeUuid } from './uuid-bytes';

const UUID_LENGTH = 36;
const UUID = /[\da-f]{8}-[\da-f]{4}-[\da-f]{4}-[\da-f]{4}-[\da-f]{12}/;

/**
 * A text for a `bytea` column of a very large table. It is UTF-8, except that its first lower-case
 * UUID takes 17 bytes instead of 36: a zero, which no text contains, and the UUID's own 16.
 */
export function packText(text: string): Buffer {
  const buffer = Buffer.allocUnsafe(maxBytesOf(text));
  return buffer.subarray(0, writePackedText(buffer, text, 0));
}

/** The text in such a column. A condition on it can use no index, so compare with `packText`. */
export function unpacked(column: Sql): Sql {
  const zeroAt = sql`position(decode('00', 'hex') IN ${column})`;
  return sql`(
    CASE ${zeroAt} WHEN 0 THEN convert_from(${column}, 'UTF8')
    ELSE convert_from(substr(${column}, 1, ${zeroAt} - 1), 'UTF8')
      || encode(substr(${column}, ${zeroAt} + 1, 16), 'hex')::uuid::text
      || convert_from(substr(${column}, ${zeroAt} + 17), 'UTF8') END)`;
}

/** Of its UTF-8, packed or not. */
export function maxBytesOf(text: string): number {
  return text.length * 3;
}

/** Gives the offset after what it wrote. */
export function writePackedText(buffer: Buffer, text: string, offset: number): number {
  const start = text.search(UUID);
  if (start < 0) return offset + buffer.write(text, offset);
  const zeroAt = start === 0 ? offset : offset + buffer.write(text.slice(0, start), offset);
  buffer[zeroAt] = 0;
  const end = writeUuid(buffer, text, zeroAt + 1, start);
  const rest = text.slice(start + UUID_LENGTH);
  return rest === '' ? end : end + buffer.write(rest, end);
}
