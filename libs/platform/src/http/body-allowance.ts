import { Transform, type Readable } from 'node:stream';
import { UnavailableError } from '@adtill/kernel';
import type { FastifyInstance, FastifyRequest } from 'fastify';

const MAX_HELD_BYTES = 48 * 1024 * 1024;
/** A body gets in only while this many of its size would fit, so large ones leave room for small. */
const HEADROOM = 16;
/** A file is larger than that share, and only the operator's own people send one. */
const FILE_HEADROOM = 2;

/** The bytes of all bodies that are being read or worked on. */
class BodyAllowance {
  private readonly held = new WeakMap<FastifyRequest, number>();
  private totalBytes = 0;

  /** Gives the refusal, or null if `request` may hold that many bytes more. */
  take(request: FastifyRequest, bytes: number): UnavailableError | null {
    const bodyBytes = (this.held.get(request) ?? 0) + bytes;
    const headroom = request.routeOptions.config.file ? FILE_HEADROOM : HEADROOM;
    if (this.totalBytes + bodyBytes * headroom > MAX_HELD_BYTES)
      return new UnavailableError(
        'busy',
        'Too many requests are under way; send this one again shortly',
      );
    this.held.set(request, bodyBytes);
    this.totalBytes += bytes;
    return null;
  }

  /** For a body of unknown length, which is counted as it arrives. */
  meter(request: FastifyRequest, body: Readable): Readable {
    this.held.set(request, 0);
    const metered = new Transform({
      transform: (chunk: Buffer, _, done) => {
        if (this.held.has(request)) done(this.take(request, chunk.length), chunk);
        // The request has its answer, and what is left of the body is of no use.
        else done();
      },
    });
    // Not `pipeline`, which would close the socket before a refusal is sent.
    body.on('error', (error) => metered.destroy(error));
    return body.pipe(metered.on('error', () => body.resume()));
  }

  release(request: FastifyRequest): void {
    this.totalBytes -= this.held.get(request) ?? 0;
    this.held.delete(request);
  }
}

/** One for the process, whose memory it bounds, however many tenants that serves. */
const allowance = new BodyAllowance();

/** Keeps memory flat however many connections send at once, by refusing before a body is read. */
export function boundBodies(server: FastifyInstance, maxBodyBytes: number): void {
  server.addHook('preParsing', (request, _, body, done) => {
    const bytes = Number(request.headers['content-length'] ?? 0);
    const limit = request.routeOptions.config.file?.maxBytes ?? maxBodyBytes;
    // A caller that has already gone gets no answer, and so would never be released.
    if (body.destroyed) done();
    else if (request.headers['transfer-encoding']) done(null, allowance.meter(request, body));
    // A body that is too large gets its 413 unread; sending it again would not help.
    else done(bytes > 0 && bytes <= limit ? allowance.take(request, bytes) : null);
  });
  server.addHook('onSend', (request, _, payload, done) => {
    allowance.release(request);
    done(null, payload);
  });
}
