import { open, type FileHandle } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';
import { UnreadableFileError, type Line } from './table-types';

export const MAX_ROW_CHARACTERS = 1_000_000;

const LINE_END = /\r\n?|\n/;
const WHY_NOT_OPENED: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EACCES: 'you may not read it',
};

/** The lines of a file, whatever ends them. It reads no further ahead than its caller asks. */
export class TextFile {
  bytesRead = 0;
  /** The number of the last line, if no line end follows it. Known once all is read. */
  unendedLine: number | null = null;

  private constructor(
    private readonly handle: FileHandle,
    private readonly encoding: string,
    /** Null for a pipe. */
    readonly sizeBytes: number | null,
  ) {}

  static async open(path: string, encoding = 'utf-8'): Promise<TextFile> {
    const handle = await open(path).catch((error: unknown) => {
      const { code = '', message } = error as NodeJS.ErrnoException;
      throw new UnreadableFileError(`Cannot open ${path}: ${WHY_NOT_OPENED[code] ?? message}`);
    });
    const stats = await handle.stat();
    if (stats.isDirectory()) {
      await handle.close();
      throw new UnreadableFileError(`Cannot open ${path}: it is a folder`);
    }
    return new TextFile(handle, encoding, stats.isFile() ? stats.size : null);
  }

  async *lines(): AsyncGenerator<Line[], void> {
    const bytes = this.handle.createReadStream({ autoClose: false });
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
      this.bytesRead = bytes.bytesRead;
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

  close(): Promise<void> {
    return this.handle.close();
  }

  /** Half a line can look whole: a price of 125 may so far read 12. */
  private async assertNotGrowing(line: number): Promise<void> {
    if (this.sizeBytes === null || (await this.handle.stat()).size === this.sizeBytes) return;
    throw new UnreadableFileError(
      `Line ${line} may be cut off, for the file is still being written. Import it again when it is complete`,
    );
  }
}

function assertWithinLimit(text: string, line: number): void {
  if (text.length <= MAX_ROW_CHARACTERS) return;
  throw new UnreadableFileError(
    `Line ${line} is longer than ${MAX_ROW_CHARACTERS} characters. The file must be CSV, TSV or JSON Lines, with one row on each line`,
  );
}
