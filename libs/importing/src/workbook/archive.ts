import { crc32 } from 'node:zlib';
import { SaxesParser } from 'saxes';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { assertSizeWithin, assertUnpacksWithinLimit } from '../limits';
import { UnreadableFileError } from '../table-types';

const MAX_PARTS = 10_000;
/** A row, a shared text and a style all end at this depth or above it. */
const RECORD_DEPTH = 3;
const MAX_RECORD_CHARACTERS = 4_000_000;

export type Attributes = Partial<Record<string, string>>;

/** Tags come without their namespace's prefix, which writers choose freely. */
export interface XmlVisitor {
  open(tag: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(tag: string): void;
}

/** The ZIP file that a workbook is. A part is unpacked only as far as it is read. */
export class Archive {
  private constructor(
    readonly name: string,
    private readonly zip: ZipFile,
    private readonly parts: ReadonlyMap<string, Entry>,
  ) {}

  /** yauzl stops a part that outgrows the size that it declares, so those sizes can be trusted. */
  static async open(name: string, bytes: Buffer, maxUnpackedBytes: number): Promise<Archive> {
    try {
      const zip = await fromBufferPromise(bytes, { validateEntrySizes: true });
      if (zip.entryCount > MAX_PARTS)
        throw new UnreadableFileError(`${name} has more than ${MAX_PARTS} parts`);
      const parts = new Map<string, Entry>();
      let unpacked = 0;
      for await (const entry of zip.eachEntry()) {
        parts.set(entry.fileName.toLowerCase(), entry);
        unpacked += entry.uncompressedSize;
      }
      assertUnpacksWithinLimit(name, bytes.length, unpacked);
      assertSizeWithin(`Unpacked, ${name}`, unpacked, maxUnpackedBytes);
      return new Archive(name, zip, parts);
    } catch (error) {
      throw damaged(name, error);
    }
  }

  /** Undefined if there is no such part. */
  sizeOf(path: string): number | undefined {
    return this.parts.get(path.toLowerCase())?.uncompressedSize;
  }

  async *texts(path: string): AsyncGenerator<string, void> {
    try {
      const entry = this.parts.get(path.toLowerCase());
      if (!entry) throw new Error('a part is missing');
      const decoder = new TextDecoder();
      let checksum = 0;
      const pieces: AsyncIterable<Buffer> = await this.zip.openReadStreamPromise(entry);
      for await (const piece of pieces) {
        checksum = crc32(piece, checksum);
        yield decoder.decode(piece, { stream: true });
      }
      if (checksum !== entry.crc32) throw new Error('a checksum is wrong');
    } catch (error) {
      throw damaged(this.name, error);
    }
  }

  /** Shows a part to the visitor piece by piece, and yields the length of each. */
  async *visit(path: string, visitor: XmlVisitor): AsyncGenerator<number, void> {
    const parser = new SaxesParser({ position: false, xmlns: false });
    const local = (tag: string): string => tag.slice(tag.indexOf(':') + 1);
    let depth = 0;
    let sinceRecord = 0;
    parser.on('opentag', ({ name, attributes }) => {
      depth++;
      visitor.open(local(name), attributes);
    });
    parser.on('closetag', ({ name }) => {
      if (depth-- <= RECORD_DEPTH) sinceRecord = 0;
      visitor.close?.(local(name));
    });
    parser.on('text', (text) => visitor.text?.(text));
    parser.on('cdata', (text) => visitor.text?.(text));
    try {
      for await (const text of this.texts(path)) {
        sinceRecord += text.length;
        if (sinceRecord > MAX_RECORD_CHARACTERS) throw new Error('a row or a text is too long');
        parser.write(text);
        yield text.length;
      }
      parser.close();
    } catch (error) {
      throw damaged(this.name, error);
    }
  }

  /** For a part whose content is kept in memory. */
  async visitWhole(path: string, maxBytes: number, visitor: XmlVisitor): Promise<void> {
    assertSizeWithin(`Unpacked, a part of ${this.name}`, this.sizeOf(path) ?? 0, maxBytes);
    const pieces = this.visit(path, visitor);
    while (!(await pieces.next()).done);
  }
}

function damaged(name: string, error: unknown): UnreadableFileError {
  if (error instanceof UnreadableFileError) return error;
  const cause = (error as Error).message.slice(0, 100).replace(/\p{Cc}/gu, '?');
  return new UnreadableFileError(`${name} is damaged or cut off (${cause}): save or copy it again`);
}
