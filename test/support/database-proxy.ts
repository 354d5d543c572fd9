import { once } from 'node:events';
import {
  connect,
  createServer,
  type AddressInfo,
  type NetConnectOpts,
  type Socket,
} from 'node:net';
import { join } from 'node:path';

/** The whole of PostgreSQL's simple query message. */
const COMMIT = Buffer.from('Q\0\0\0\x0bCOMMIT\0', 'latin1');

interface Link {
  client: Socket;
  server: Socket;
  swallowed: boolean;
}

/** The network between Adtill and a test's own PostgreSQL, with ways to make it fail. */
export class DatabaseProxy {
  /** The database's address through this proxy. */
  url = '';
  private readonly links = new Set<Link>();
  private readonly listener = createServer({ noDelay: true }, (client) => this.link(client));
  private trap: { when: 'before' | 'after'; sprung: () => void } | undefined;
  private isSwallowing = false;

  private constructor(private target: NetConnectOpts) {}

  static async before(databaseUrl: string) {
    const { searchParams, hostname, port, username, password, pathname } = new URL(databaseUrl);
    const folder = searchParams.get('host');
    const proxy = new DatabaseProxy(
      folder
        ? { path: join(folder, `.s.PGSQL.${port}`) }
        : { host: hostname, port: Number(port || 5432), noDelay: true },
    );
    const user = password ? `${username}:${password}` : username;
    await once(proxy.listener.listen(0, '127.0.0.1'), 'listening');
    const address = proxy.listener.address() as AddressInfo;
    proxy.url = `postgres://${user}@127.0.0.1:${address.port}${pathname}?sslmode=disable`;
    return proxy;
  }

  /** New connections go to another server, as when a name is pointed elsewhere. */
  leadTo(socketPath: string) {
    this.target = { path: socketPath };
    return this;
  }

  /** Gives the number of connections that it cut. */
  cutAll() {
    const count = this.links.size;
    for (const link of this.links) this.cut(link);
    return count;
  }

  /** Cuts off the next COMMIT: before PostgreSQL hears it, or after it has been carried out. */
  cutAtCommit(when: 'before' | 'after') {
    return new Promise<void>((sprung) => (this.trap = { when, sprung }));
  }

  /** From now on nothing arrives, not even a close. Connections stay dead after `mend`. */
  swallow() {
    this.isSwallowing = true;
    for (const link of this.links) link.swallowed = true;
  }

  mend() {
    this.isSwallowing = false;
  }

  async stop() {
    this.cutAll();
    if (this.listener.listening) await once(this.listener.close(), 'close');
  }

  private link(client: Socket) {
    const server = connect(this.target);
    const link = { client, server, swallowed: this.isSwallowing };
    let onAnswer: (() => void) | undefined;
    this.links.add(link);
    for (const socket of [client, server]) socket.on('error', () => {});
    client.on('close', () => link.swallowed || this.cut(link));
    // `end` lets PostgreSQL's last words through.
    server.on('close', () => link.swallowed || client.end());
    client.on('data', (bytes) => {
      if (link.swallowed) return;
      const trap = this.trap && bytes.includes(COMMIT) ? this.trap : undefined;
      if (trap) {
        this.trap = undefined;
        onAnswer = () => {
          this.cut(link);
          trap.sprung();
        };
        if (trap.when === 'before') return onAnswer();
      }
      server.write(bytes);
    });
    server.on('data', (bytes) => {
      if (onAnswer) onAnswer();
      else if (!link.swallowed) client.write(bytes);
    });
  }

  private cut(link: Link) {
    this.links.delete(link);
    link.client.destroy();
    link.server.destroy();
  }
}
