import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

/** A client that has only just connected gets this long to begin its request. */
const GRACE_MS = 1_000;

/** Browsers open connections ahead of need. Node does not count those as idle, and waits for them. */
export function dropUnusedConnectionsOnClose(server: FastifyInstance): void {
  const sockets = new Set<Socket>();
  server.server.on('connection', (socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });
  server.addHook('preClose', (done) => {
    setTimeout(() => {
      for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    }, GRACE_MS).unref();
    done();
  });
}
