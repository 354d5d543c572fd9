import { toDecimal, type Money } from '@adtill/kernel';
import { BINARY_FORMATS, type BinaryFormat } from './binary-formats';

interface Run<T> {
  readonly value: T | null;
  length: number;
}

const INT_BYTES = 4;

/**
 * Writes a list as a PostgreSQL array parameter. Left to pg, every element would be quoted and
 * escaped as text and then parsed again, which took a third of the time to charge a batch.
 * Neighbouring rows share most of their values, so a run of one value is converted once.
 */
export class ArrayParameter {
  private readonly runs: Run<unknown>[] = [];
  private last: Run<unknown> | undefined;

  constructor(readonly type: string) {}

  add(value: unknown): void {
    if (this.last !== undefined && this.last.value === value) this.last.length++;
    else this.runs.push((this.last = { value, length: 1 }));
  }

  encode(): unknown {
    const { runs, type } = this;
    // `unnest` pads a shorter array with nulls.
    if (runs.every(({ value }) => value === null)) return '{}';
    const format = BINARY_FORMATS[type];
    if (format) return binaryArray(format, runs as Run<never>[]);
    if (type === 'numeric' || type === 'bigint') return numberArray(runs as Run<Money>[]);
    return runs.flatMap(({ value, length }) => Array<unknown>(length).fill(value));
  }
}

function binaryArray<T>(format: BinaryFormat<T>, runs: readonly Run<T>[]): Buffer {
  let count = 0;
  let size = 0;
  for (const { value, length } of runs) {
    count += length;
    size += length * (INT_BYTES + (value === null ? 0 : format.maxBytes(value)));
  }
  // Dimensions, whether there may be nulls, element type, length and first index.
  const header = [1, 1, format.oid, count, 1];
  const buffer = Buffer.allocUnsafe(header.length * INT_BYTES + size);
  let end = header.reduce((at, field) => buffer.writeInt32BE(field, at), 0);
  for (const { value, length } of runs) {
    const start = end;
    end = value === null ? start + INT_BYTES : format.write(buffer, value, start + INT_BYTES);
    buffer.writeInt32BE(value === null ? -1 : end - start - INT_BYTES, start);
    if (length > 1) end = repeat(buffer, start, end, length);
  }
  return buffer.subarray(0, end);
}

/** Repeats the bytes from `start` to `end` until they are there `times` times. Gives the new end. */
function repeat(buffer: Buffer, start: number, end: number, times: number): number {
  const wanted = start + (end - start) * times;
  for (let at = end; at < wanted; at += at - start)
    buffer.copyWithin(at, start, start + Math.min(at - start, wanted - at));
  return wanted;
}

function numberArray(runs: readonly Run<Money | number | string>[]): string {
  const texts = runs.map(({ value, length }) => {
    const text = typeof value === 'bigint' ? toDecimal(value) : String(value);
    return length === 1 ? text : `${text},`.repeat(length - 1) + text;
  });
  return `{${texts.join(',')}}`;
}
