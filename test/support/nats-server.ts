import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { offerPackage, onPath } from './system-package';

/** Debian puts it in a folder that only root's PATH has. */
export function findNatsServer() {
  return onPath('nats-server') ?? ['/usr/sbin/nats-server'].find(existsSync);
}

/** Offers the system's package. Without it, only the specs that need a broker fail. */
export async function offerNatsServer() {
  if (!findNatsServer()) await offerPackage('NATS', 'nats-server');
}

/**
 * A throwaway broker with JetStream. Started again, it has the same port and the same files.
 * It has no `sync_interval`, which NATS 2.9 refuses and which only a power cut would show.
 */
export class NatsServer {
  port = -1;
  private readonly folder = mkdtempSync(join(tmpdir(), 'adtill-nats-'));
  private running: { child: ChildProcess; exited: Promise<unknown> } | undefined;

  constructor(private readonly args: string[] = []) {}

  get url() {
    return `nats://127.0.0.1:${this.port}`;
  }

  async start() {
    const program = findNatsServer();
    if (!program) throw new Error('nats-server is not installed');
    const args = ['-js', '-sd', this.folder, '-a', '127.0.0.1', '-p', `${this.port}`, ...this.args];
    const child = spawn(program, args, { stdio: ['ignore', 'ignore', 'pipe'] });
    const exited = once(child, 'close');
    this.running = { child, exited };
    let log = '';
    await new Promise<void>((resolve, reject) => {
      child.stderr.setEncoding('utf8').on('data', (text) => {
        if ((log += text).includes('Server is ready')) resolve();
      });
      exited.then(() => reject(new Error(`nats-server did not start: ${log}`)), reject);
    });
    this.port = Number(/client connections on \S+:(\d+)/.exec(log)![1]);
    return this;
  }

  async kill() {
    this.running?.child.kill('SIGKILL');
    await this.running?.exited;
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
