import { DAY_MS } from '@adtill/kernel';
import { maxBytesOf, writePackedText } from './packed-text';
import { writeUuid } from './uuid-bytes';

/** How PostgreSQL takes a type's values in binary. */
export interface BinaryFormat<T> {
  readonly oid: number;
  readonly maxBytes: (value: T) => number;
  /** Gives the offset after what it wrote. */
  readonly write: (buffer: Buffer, value: T, offset: number) => number;
}

const POSTGRES_EPOCH_MS = Date.UTC(2000, 0, 1);
const HIGH_WORD = 2 ** 32;

const fixed = <T>(
  oid: number,
  bytes: number,
  write: BinaryFormat<T>['write'],
): BinaryFormat<T> => ({ oid, maxBytes: () => bytes, write });

export const BINARY_FORMATS: Readonly<Record<string, BinaryFormat<never>>> = {
  boolean: fixed<boolean>(16, 1, (buffer, value, at) => buffer.writeUInt8(Number(value), at)),
  smallint: fixed<number>(21, 2, (buffer, value, at) => buffer.writeInt16BE(value, at)),
  integer: fixed<number>(23, 4, (buffer, value, at) => buffer.writeInt32BE(value, at)),
  uuid: fixed<string>(2950, 16, writeUuid),
  date: fixed<string>(1082, 4, (buffer, value, at) =>
    buffer.writeInt32BE((Date.parse(value) - POSTGRES_EPOCH_MS) / DAY_MS, at),
  ),
  timestamptz: fixed<Date>(1184, 8, writeMicroseconds),
  text: {
    oid: 25,
    maxBytes: maxBytesOf,
    write: (buffer, value: string, at) => at + buffer.write(value, at),
  },
  // A text is packed straight into the parameter, which saves a buffer for each.
  bytea: {
    oid: 17,
    maxBytes: (value: string | Buffer) =>
      typeof value === 'string' ? maxBytesOf(value) : value.length,
    write: (buffer, value: string | Buffer, at) =>
      typeof value === 'string' ? writePackedText(buffer, value, at) : at + value.copy(buffer, at),
  },
};

/** In two halves, because the whole can be too large for a number, and a bigint is slow. */
function writeMicroseconds(buffer: Buffer, instant: Date, at: number): number {
  const ms = instant.getTime() - POSTGRES_EPOCH_MS;
  const high = Math.floor(ms / HIGH_WORD);
  const low = (ms - high * HIGH_WORD) * 1000;
  const next = buffer.writeInt32BE(high * 1000 + Math.floor(low / HIGH_WORD), at);
  return buffer.writeUInt32BE(low >>> 0, next);
}
