import { open, type FileHandle } from 'node:fs/promises';
import { basename } from 'node:path';
import { pipeline, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { DecodeStream } from 'encoding-sniffer';
import { UnreadableFileError, type Line } from './table-types';

export const MAX_ROW_CHARACTERS = 1_000_000;

const LINE_END = /\r\n?|\n/;
const WHY_NOT_OPENED: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EACCES: 'you may not read it',
};

const PIECE_BYTES = 64 * 1024;

/** A whole file in memory, such as an upload. */
export interface HeldFile {
  /** What messages call it. */
  readonly name: string;
  readonly bytes: Buffer;
}

/** For an import that must see a file's content before it knows how to read it. */
export async function holdFile(path: string, maxBytes: number): Promise<HeldFile> {
  const { handle } = await openFile(path);
  const bytes = await buffer(handle.createReadStream({ end: maxBytes }));
  if (bytes.length <= maxBytes) return { name: basename(path), bytes };
  throw new UnreadableFileError(
    `Nothing was imported. ${path} is larger than ${maxBytes / 1024 / 1024} MB`,
  );
}

/** The lines of a file, whatever ends them. It reads no further ahead than its caller asks. */
export class TextFile {
  bytesRead = 0;
  /** The number of the last line, if no line end follows it. Known once all is read. */
  unendedLine: number | null = null;

  private constructor(
    private readonly source: FileHandle | Buffer,
    private readonly encoding: string,
    /** Null for a pipe. */
    readonly sizeBytes: number | null,
  ) {}

  static async open(source: string | HeldFile, encoding = 'utf-8'): Promise<TextFile> {
    if (typeof source !== 'string')
      return new TextFile(source.bytes, encoding, source.bytes.length);
    const { handle, sizeBytes } = await openFile(source);
    return new TextFile(handle, encoding, sizeBytes);
  }

  async *lines(): AsyncGenerator<Line[], void> {
    const bytes = Buffer.isBuffer(this.source)
      ? Readable.from(piecesOf(this.source))
      : this.source.createReadStream({ autoClose: false });
    // A byte-order mark outranks `userEncoding`. Bytes that do not fit become U+FFFD.
    const decoded = new DecodeStream({ userEncoding: this.encoding });
    // An error reaches the loop below, because `pipeline` destroys `decoded` with it.
    pipeline(bytes, decoded, () => undefined);

    let count = 0;
    let rest = '';
    const numbered = (text: string): Line => {
      assertWithinLimit(text, ++count);
      return { number: count, text };
    };
    for await (const piece of decoded as AsyncIterable<string>) {
      if ('bytesRead' in bytes) this.bytesRead = bytes.bytesRead;
      const text = rest + piece;
      // A carriage return at the end may be the first half of a CRLF.
      const held = text.endsWith('\r') ? '\r' : '';
      const texts = text.slice(0, text.length - held.length).split(LINE_END);
      rest = (texts.pop() ?? '') + held;
      yield texts.map(numbered);
      assertWithinLimit(rest, count + 1);
    }
    if (rest.trim() === '') return;
    if (!rest.endsWith('\r')) {
      this.unendedLine = count + 1;
      await this.assertNotGrowing(count + 1);
    }
    yield [numbered(rest.replace(/\r$/, ''))];
  }

  async close(): Promise<void> {
    if (!Buffer.isBuffer(this.source)) await this.source.close();
  }

  /** Half a line can look whole: a price of 125 may so far read 12. */
  private async assertNotGrowing(line: number): Promise<void> {
    if (this.sizeBytes === null || Buffer.isBuffer(this.source)) return;
    if ((await this.source.stat()).size === this.sizeBytes) return;
    throw new UnreadableFileError(
      `Line ${line} may be cut off, for the file is still being written. Import it again when it is complete`,
    );
  }
}

async function openFile(path: string): Promise<{ handle: FileHandle; sizeBytes: number | null }> {
  const handle = await open(path).catch((error: unknown) => {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UnreadableFileError(`Cannot open ${path}: ${WHY_NOT_OPENED[code] ?? message}`);
  });
  const stats = await handle.stat();
  if (stats.isDirectory()) {
    await handle.close();
    throw new UnreadableFileError(`Cannot open ${path}: it is a folder`);
  }
  return { handle, sizeBytes: stats.isFile() ? stats.size : null };
}

function* piecesOf(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length; start += PIECE_BYTES)
    yield bytes.subarray(start, start + PIECE_BYTES);
}

function assertWithinLimit(text: string, line: number): void {
  if (text.length <= MAX_ROW_CHARACTERS) return;
  throw new UnreadableFileError(
    `Line ${line} is longer than ${MAX_ROW_CHARACTERS} characters. The file must be CSV, TSV or JSON Lines, with one row on each line`,
  );
}
