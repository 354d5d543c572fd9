import { fstatSync } from 'node:fs';
import { open, type FileHandle } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { UnreadableFileError } from './table-types';

export const PIECE_BYTES = 64 * 1024;

const WHY_NOT_OPENED: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EACCES: 'you may not read it',
};

/** A whole file in memory, such as an upload. */
export interface HeldFile {
  /** What messages call it. */
  readonly name: string;
  readonly bytes: Buffer;
  readonly mayBeCutOff?: boolean;
}

/** The stream stays its owner's to close, so that a request can still be answered. */
interface StreamedFile {
  readonly name: string;
  readonly stream: Readable;
}

/** A string is a path, or `-` for standard input. */
export type FileSource = string | HeldFile | StreamedFile;

/** The bytes of a file as they are stored. */
export interface ByteSource {
  readonly name: string;
  /** Null for a pipe, which can be read only once. */
  readonly sizeBytes: number | null;
  /** A pipe whose sender fails ends just as a complete one does. */
  readonly mayBeCutOff?: boolean;
  read(): AsyncIterable<Buffer> | Iterable<Buffer>;
  hasGrown?(): Promise<boolean>;
  close?(): unknown;
}

export async function openBytes(source: FileSource): Promise<ByteSource> {
  if (source === '-') {
    const { stdin } = process;
    return {
      ...ofStream({ name: 'Standard input', stream: stdin }),
      mayBeCutOff: !fstatSync(stdin.fd).isFile(),
      close: () => stdin.destroy(),
    };
  }
  if (typeof source === 'string') return ofPath(source);
  if ('stream' in source) return ofStream(source);
  const { bytes, ...held } = source;
  return { ...held, sizeBytes: bytes.length, read: () => piecesOf(bytes) };
}

function ofStream({ name, stream }: StreamedFile): ByteSource {
  return {
    name,
    sizeBytes: null,
    mayBeCutOff: true,
    read: () => stream.iterator({ destroyOnReturn: false }),
  };
}

async function ofPath(path: string): Promise<ByteSource> {
  const handle = await open(path).catch((error: unknown) => {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UnreadableFileError(`Cannot open ${path}: ${WHY_NOT_OPENED[code] ?? message}`);
  });
  const stats = await handle.stat();
  if (stats.isDirectory()) {
    await handle.close();
    throw new UnreadableFileError(`Cannot open ${path}: it is a folder`);
  }
  const isFile = stats.isFile();
  return {
    name: path,
    sizeBytes: isFile ? stats.size : null,
    mayBeCutOff: !isFile,
    read: () => readFrom(handle, isFile ? 0 : null),
    hasGrown: async () => isFile && (await handle.stat()).size !== stats.size,
    close: () => handle.close(),
  };
}

/** A read stream would close the handle, and a gzip file is read twice. */
async function* readFrom(handle: FileHandle, position: number | null): AsyncGenerator<Buffer> {
  for (;;) {
    const buffer = Buffer.allocUnsafe(PIECE_BYTES);
    const { bytesRead } = await handle.read(buffer, 0, PIECE_BYTES, position);
    if (bytesRead === 0) return;
    if (position !== null) position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}

/** Nothing here waits for a disk, so without the pause a server would answer nobody else meanwhile. */
async function* piecesOf(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    await setImmediate();
    yield bytes.subarray(start, start + PIECE_BYTES);
  }
}
