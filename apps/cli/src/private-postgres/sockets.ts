import { createHash } from 'node:crypto';
import { lstatSync, mkdirSync, symlinkSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';

/** A socket's path has 103 bytes on macOS and 107 on Linux; this leaves room for names inside. */
const LONGEST_FOLDER_BYTES = 75;

/** A path to the folder that is short enough for the sockets in it: itself, or else a link. */
export function shortPathTo(folder: string): string {
  if (Buffer.byteLength(folder) <= LONGEST_FOLDER_BYTES) return folder;

  const uid = process.getuid?.() ?? 0;
  const links = `/tmp/adtill-${uid}`;
  mkdirSync(links, { recursive: true, mode: 0o700 });
  const stats = lstatSync(links);
  if (!stats.isDirectory() || stats.uid !== uid || (stats.mode & 0o077) !== 0) {
    throw new Error(`${links} is open to other users. Remove it, or use a shorter data folder.`);
  }
  const link = join(links, createHash('sha256').update(folder).digest('hex').slice(0, 24));
  try {
    symlinkSync(folder, link);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
  return link;
}

export function isListening(socketPath: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(socketPath, () => {
      socket.destroy();
      resolve(true);
    });
    // After any other error, such as a full backlog, a process may still be listening.
    socket.on('error', ({ code }: NodeJS.ErrnoException) =>
      resolve(code !== 'ENOENT' && code !== 'ECONNREFUSED'),
    );
  });
}
