import { randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isListening } from './sockets';

type Role = 'lock' | 'user';

interface Entry {
  path: string;
  leave(): void;
}

/**
 * Who uses a cluster, and who may start or stop it. An entry is a listening socket: the kernel
 * closes it however its process ends, so nothing rests on process ids or on timeouts.
 */
export class ProcessRegistry {
  constructor(private readonly folder: string) {}

  /** Runs `work` while no other process does. If two ask at once, both withdraw and try again. */
  async exclusively<T>(work: () => Promise<T>): Promise<T> {
    for (;;) {
      const entry = await this.enter('lock').catch(ignoreDeletedEntry);
      if (!entry) continue;
      try {
        const { live, dead } = await this.list('lock');
        // The previous holder may have deleted this entry as stale, just before it began to listen.
        if (live.every((path) => path === entry.path) && existsSync(entry.path)) {
          for (const path of dead) rmSync(path, { force: true });
          return await work();
        }
      } finally {
        entry.leave();
      }
      await sleep(randomInt(10, 100));
    }
  }

  /** Call inside `exclusively`. */
  addUser(): Promise<Entry> {
    return this.enter('user');
  }

  /** Call inside `exclusively`. */
  async hasUsers(): Promise<boolean> {
    const { live, dead } = await this.list('user');
    for (const path of dead) rmSync(path, { force: true });
    return live.length > 0;
  }

  private async enter(role: Role): Promise<Entry> {
    const path = join(this.folder, `${role}-${randomBytes(6).toString('hex')}`);
    const server = createServer((socket) => socket.destroy()).unref();
    // The folder keeps strangers out, and its owner must be able to probe an entry of root's.
    await once(server.listen({ path, writableAll: true, exclusive: true }), 'listening');
    return { path, leave: () => void server.close() };
  }

  private async list(role: Role): Promise<{ live: string[]; dead: string[] }> {
    const paths = readdirSync(this.folder)
      .filter((name) => name.startsWith(role))
      .map((name) => join(this.folder, name));
    const answers = await Promise.all(paths.map(isListening));
    return {
      live: paths.filter((_, index) => answers[index]),
      dead: paths.filter((_, index) => !answers[index]),
    };
  }
}

/** The holder of the lock can also delete a new entry as stale before Node has set its mode. */
function ignoreDeletedEntry(error: unknown): null {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT' && syscall === 'uv_pipe_chmod') return null;
  throw error;
}
