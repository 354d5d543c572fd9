import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TLSSocket } from 'node:tls';

const CANCEL_REQUEST = 80_877_102;
const TLS_REQUEST = 80_877_103;
/** The head of PostgreSQL's BackendKeyData message, which the process id and the secret follow. */
const KEY_DATA = Buffer.from('K\0\0\0\x0c', 'latin1');

/**
 * Stands before a test's PostgreSQL as a hosted one's proxy does: it takes only TLS, under a
 * certificate for `localhost` that nobody trusts, and gives clients cancel keys of its own.
 */
export async function startTlsProxy(databaseUrl: string) {
  const { searchParams, port, username, pathname } = new URL(databaseUrl);
  const socketPath = join(searchParams.get('host')!, `.s.PGSQL.${port}`);
  const folder = mkdtempSync(join(tmpdir(), 'adtill-tls-'));
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key -out cert';
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'pipe' });
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(folder, name)));

  const sockets = new Set<Socket>();
  const track = (socket: Socket) => (sockets.add(socket), socket.on('error', () => {}));
  const invertKey = (bytes: Buffer, start: number) =>
    bytes.writeBigInt64BE(~bytes.readBigInt64BE(start), start);

  function relay(client: Socket) {
    const server = track(connect(socketPath));
    let hasKey = false;
    server.on('data', (bytes) => {
      const at = hasKey ? -1 : bytes.indexOf(KEY_DATA);
      if (at >= 0) invertKey(bytes, at + KEY_DATA.length);
      hasKey ||= at >= 0;
    });
    client.pipe(server).pipe(client);
  }

  function greet(client: Socket, first: Buffer) {
    if (first.readInt32BE(4) === TLS_REQUEST) {
      client.write('S');
      relay(track(new TLSSocket(client, { isServer: true, key, cert })));
    } else if (first.readInt32BE(4) === CANCEL_REQUEST) {
      invertKey(first, 8);
      track(connect(socketPath)).end(first).pipe(client);
    } else client.end(errorResponse('connection is insecure (try using `sslmode=require`)'));
  }

  const listener = createServer((client) =>
    track(client).once('data', (first) => greet(client, first)),
  );
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const address = listener.address() as AddressInfo;
  return {
    certificate: join(folder, 'cert'),
    url: (query: string) => `postgres://${username}@localhost:${address.port}${pathname}?${query}`,
    async stop() {
      for (const socket of sockets) socket.destroy();
      await once(listener.close(), 'close');
      rmSync(folder, { recursive: true });
    },
  };
}

function errorResponse(message: string) {
  const bytes = Buffer.from(`E\0\0\0\0SFATAL\0C28000\0M${message}\0\0`);
  bytes.writeInt32BE(bytes.length - 1, 1);
  return bytes;
}
