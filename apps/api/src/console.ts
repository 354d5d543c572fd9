import { NotFoundError } from '@adtill/kernel';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { ImageSources } from './image-sources';

const PACKAGE = dirname(createRequire(__filename).resolve('adtill/package.json'));
const FOLDER = join(PACKAGE, 'dist/apps/console');
const OPEN = { config: { access: 'open' } } as const;

/** Serves the built web console. It holds no data, so it is open to all. */
export async function serveConsole(
  server: FastifyInstance,
  basePath: string,
  images: ImageSources,
): Promise<void> {
  // Each file's name holds a hash of its content.
  await server.register(fastifyStatic, {
    root: join(FOLDER, 'assets'),
    serve: false,
    index: false,
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
    suppressWarning: true,
  });
  server.get<{ Params: { file: string } }>('/assets/:file', OPEN, ({ params }, reply) => {
    if (!/^\w[\w.-]{0,200}$/.test(params.file)) throw new NotFoundError('file');
    return reply.header('vary', 'accept-encoding').sendFile(params.file);
  });
  server.get('/*', OPEN, (request, reply) => sendPage(request, reply, basePath, images));
}

/** Browsers get the console for any path, and it does the routing. Programs still get a 404. */
async function sendPage(
  { url, headers }: FastifyRequest,
  reply: FastifyReply,
  basePath: string,
  images: ImageSources,
): Promise<string> {
  const isPage = headers.accept?.includes('text/html') && !/^\/(api|assets)\b/.test(url);
  if (url !== '/' && !isPage) throw new NotFoundError('route');
  const page = await readFile(join(FOLDER, 'index.html'), 'utf8');
  const nonce = randomBytes(16).toString('base64');
  reply
    .type('text/html; charset=utf-8')
    .header('content-security-policy', policyWith(nonce, await images()))
    .header('referrer-policy', 'same-origin');
  return placeUnder(basePath, page.replaceAll('__NONCE__', nonce));
}

/** The proxy takes the path off each request, but the browser must put it on. */
function placeUnder(basePath: string, page: string): string {
  // A URL's path has its quotes and angle brackets encoded already.
  const path = basePath.replaceAll('&', '&amp;');
  return page
    .replaceAll('"./assets/', () => `"${path}/assets/`)
    .replace('name="base-path" content=""', () => `name="base-path" content="${path}"`);
}

/** The nonce is for the <style> elements in which the component library puts its theme. */
function policyWith(nonce: string, images: readonly string[]): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    ["img-src 'self' data:", ...images].join(' '),
    "font-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}
