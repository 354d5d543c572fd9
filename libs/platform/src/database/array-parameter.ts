import { DAY_MS } from '@adtill/kernel';
import { maxBytesOf, writePackedText } from './packed-text';
import { writeUuid } from './uuid-bytes';

/**
 * Writes a list as a PostgreSQL array parameter. Left to pg, every element would be quoted and
 * escaped as text and then parsed again, which took a third of the time to charge a batch.
 */
export function arrayParameter(type: string, values: readonly unknown[]): unknown {
  // `unnest` pads a shorter array with nulls.
  if (values.every((value) => value === null)) return '{}';
  const format = BINARY_FORMATS[type];
  if (format) return binaryArray(format, values as never[]);
  return type === 'numeric' || type === 'bigint'
    ? numberArray(values as (string | null)[])
    : values;
}

interface BinaryFormat<T> {
  readonly oid: number;
  readonly maxBytes: (value: T) => number;
  /** Gives the offset after what it wrote. */
  readonly write: (buffer: Buffer, value: T, offset: number) => number;
}

const POSTGRES_EPOCH_MS = Date.UTC(2000, 0, 1);
const INT_BYTES = 4;

const fixed = <T>(
  oid: number,
  bytes: number,
  write: BinaryFormat<T>['write'],
): BinaryFormat<T> => ({ oid, maxBytes: () => bytes, write });

const BINARY_FORMATS: Readonly<Record<string, BinaryFormat<never>>> = {
  boolean: fixed<boolean>(16, 1, (buffer, value, at) => buffer.writeUInt8(Number(value), at)),
  smallint: fixed<number>(21, 2, (buffer, value, at) => buffer.writeInt16BE(value, at)),
  integer: fixed<number>(23, 4, (buffer, value, at) => buffer.writeInt32BE(value, at)),
  uuid: fixed<string>(2950, 16, writeUuid),
  date: fixed<string>(1082, 4, (buffer, value, at) =>
    buffer.writeInt32BE((Date.parse(value) - POSTGRES_EPOCH_MS) / DAY_MS, at),
  ),
  timestamptz: fixed<Date>(1184, 8, (buffer, value, at) =>
    buffer.writeBigInt64BE(BigInt(value.getTime() - POSTGRES_EPOCH_MS) * 1000n, at),
  ),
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

function binaryArray<T>(format: BinaryFormat<T>, values: readonly (T | null)[]): Buffer {
  // Dimensions, whether there may be nulls, element type, length and first index.
  const header = [1, 1, format.oid, values.length, 1];
  let size = (header.length + values.length) * INT_BYTES;
  for (const value of values) if (value !== null) size += format.maxBytes(value);
  const buffer = Buffer.allocUnsafe(size);
  let end = header.reduce((at, field) => buffer.writeInt32BE(field, at), 0);
  let last: T | null = null;
  let lastStart = end;
  for (const value of values) {
    const start = end;
    if (value === null) {
      end = buffer.writeInt32BE(-1, start);
    } else if (value === last) {
      // Neighbouring rows mostly share their advertiser, day and kind.
      for (let from = lastStart; from < start; from++) buffer[end++] = buffer[from] ?? 0;
    } else {
      end = format.write(buffer, value, start + INT_BYTES);
      buffer.writeInt32BE(end - start - INT_BYTES, start);
    }
    last = value;
    lastStart = start;
  }
  return buffer.subarray(0, end);
}

function numberArray(values: readonly (string | null)[]): string {
  return `{${values.map((value) => value ?? 'NULL').join(',')}}`;
}
