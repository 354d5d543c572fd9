import { basename } from 'node:path';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import {
  openBytes,
  PIECE_BYTES,
  type ByteSource,
  type FileSource,
  type HeldFile,
} from './byte-source';
import { assertSizeWithin, assertUnpacksWithinLimit } from './limits';
import { UnreadableFileError } from './table-types';

const GZIP = '1f8b';
const SIGNATURE_BYTES = 8;

interface Content {
  /** The first bytes, in hexadecimal. */
  readonly signature: string;
  readonly pieces: AsyncIterable<Buffer>;
}

/** A file's content, unpacked if it is gzip. It reads no further ahead than its caller asks. */
export class InputFile {
  readonly name = this.source.name;
  readonly signature = this.content.signature;
  bytesRead = 0;

  private constructor(
    private readonly source: ByteSource,
    private readonly content: Content,
    /** Null for a pipe. */
    readonly sizeBytes: number | null,
    readonly mayBeCutOff: boolean,
    private readonly maxBytes: number,
  ) {}

  static async open(file: FileSource, maxBytes = Infinity): Promise<InputFile> {
    const source = await openBytes(file);
    try {
      let { sizeBytes, mayBeCutOff = false } = source;
      assertSizeWithin(source.name, sizeBytes ?? 0, maxBytes);
      let content = await peek(source.read());
      if (content.signature.startsWith(GZIP)) {
        if (sizeBytes !== null) sizeBytes = await checkGzip(source, maxBytes);
        content = await peek(gunzip(source.name, content.pieces, maxBytes));
        // Gzip marks its own end.
        mayBeCutOff = false;
      }
      return new InputFile(source, content, sizeBytes, mayBeCutOff, maxBytes);
    } catch (error) {
      await source.close?.();
      throw error;
    }
  }

  async *pieces(): AsyncGenerator<Buffer, void> {
    for await (const piece of this.content.pieces) {
      this.bytesRead += piece.length;
      assertSizeWithin(this.name, this.bytesRead, this.maxBytes);
      yield piece;
    }
  }

  async readWhole(maxBytes = Infinity): Promise<Buffer> {
    const pieces: Buffer[] = [];
    for await (const piece of this.pieces()) {
      assertSizeWithin(this.name, this.sizeBytes ?? this.bytesRead, maxBytes);
      pieces.push(piece);
    }
    return Buffer.concat(pieces);
  }

  async hasGrown(): Promise<boolean> {
    return (await this.source.hasGrown?.()) ?? false;
  }

  async close(): Promise<void> {
    await this.source.close?.();
  }
}

/** For an import that must see a file's content before it knows how to read it. */
export async function holdFile(source: FileSource, maxBytes: number): Promise<HeldFile> {
  const file = await InputFile.open(source, maxBytes);
  try {
    const name = typeof source === 'string' ? basename(file.name) : file.name;
    return { name, bytes: await file.readWhole(), mayBeCutOff: file.mayBeCutOff };
  } finally {
    await file.close();
  }
}

async function peek(source: AsyncIterable<Buffer> | Iterable<Buffer>): Promise<Content> {
  const rest = (async function* () {
    yield* source;
  })();
  let start = Buffer.alloc(0);
  while (start.length < SIGNATURE_BYTES) {
    const next = await rest.next();
    if (next.done) break;
    start = Buffer.concat([start, next.value]);
  }
  const pieces = (async function* () {
    yield start;
    yield* rest;
  })();
  return { signature: start.toString('hex', 0, SIGNATURE_BYTES), pieces };
}

/** Gives the unpacked size. Gzip's checksum comes last, and by then damaged rows would be billed. */
async function checkGzip(source: ByteSource, maxBytes: number): Promise<number> {
  let size = 0;
  for await (const piece of gunzip(source.name, source.read(), maxBytes)) size += piece.length;
  return size;
}

async function* gunzip(
  name: string,
  packed: AsyncIterable<Buffer> | Iterable<Buffer>,
  maxBytes: number,
): AsyncGenerator<Buffer, void> {
  const unpacked = createGunzip({ chunkSize: PIECE_BYTES });
  let [packedBytes, lastContentByte] = [0, 0];
  const pieces = (async function* () {
    for await (const piece of packed) {
      const place = piece.findLastIndex((byte) => byte !== 0);
      if (place >= 0) lastContentByte = packedBytes + place;
      packedBytes += piece.length;
      yield piece;
    }
  })();
  // Without `return`, so that `pipeline` leaves the rest to be read below.
  const unclosable = { [Symbol.asyncIterator]: () => ({ next: () => pieces.next() }) };
  // An error reaches the loop below, because `pipeline` destroys `unpacked` with it.
  pipeline(unclosable, unpacked, () => undefined);
  let size = 0;
  try {
    for await (const piece of unpacked as AsyncIterable<Buffer>) {
      size += piece.length;
      assertSizeWithin(`Unpacked, ${name}`, size, maxBytes);
      assertUnpacksWithinLimit(name, unpacked.bytesWritten, size);
      yield piece;
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code?.startsWith('Z_')) throw error;
    throw damaged(name, message);
  }
  // zlib takes a zero after a member for the end, and a crash can leave zeros in mid-file.
  while (lastContentByte < unpacked.bytesWritten) if ((await pieces.next()).done) return;
  throw damaged(name, 'it goes on after a run of zeros');
}

function damaged(name: string, cause: string): UnreadableFileError {
  return new UnreadableFileError(`${name} is damaged or cut off (${cause}): copy it again`);
}
