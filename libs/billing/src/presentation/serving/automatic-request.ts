import type { FastifyRequest } from 'fastify';
import { isbot } from 'isbot';

/** The standard header, and those of older Chrome, Safari and Firefox. */
const PURPOSE_HEADERS = ['sec-purpose', 'purpose', 'x-purpose', 'x-moz'];

/** Why no person is behind a request for a browser link; null if one may be. */
export function automaticBy({
  method,
  headers,
}: FastifyRequest): 'head' | 'prefetch' | 'crawler' | null {
  if (method === 'HEAD') return 'head';
  if (PURPOSE_HEADERS.some((name) => /prefetch|prerender|preview/i.test(String(headers[name]))))
    return 'prefetch';
  const agent = headers['user-agent'];
  return !agent || isbot(agent) ? 'crawler' : null;
}
