import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyRequest } from 'fastify';
import { isbot } from 'isbot';

/** The standard header, and those of older Chrome, Safari and Firefox. */
const PURPOSE_HEADERS = ['sec-purpose', 'purpose', 'x-purpose', 'x-moz'];
const MAX_AGENT_CHARACTERS = 1_000;

/** isbot knows browsers, and takes many of these for crawlers, by an app's name or an address. */
const USED_BY_PEOPLE = new RegExp(
  [
    // The HTTP clients and web views of apps.
    'okhttp|dalvik/|cronet/|cfnetwork/|alamofire/|ktor[ -]client|unityplayer/|exoplayer|; wv\\)',
    '^(?!mozilla/).*\\((iphone|ipad|android)\\b|\\bmobile/\\w+ (?!.*safari/)|\\bfb(an|_iab)/',
    // Mail clients, and the proxies that fetch an image when its message is opened.
    'googleimageproxy|yahoomailproxy|^outlook-(android|ios)/|^navermailapp',
  ].join('|'),
  'i',
);
/** A crawler can be built on the same client, and then says what it is. Cubot makes phones. */
const SAYS_IT_CRAWLS =
  /(?<!cu)bot\b|crawl|spider|headless|preview|externalhit|compatible;|\+https?:/i;

/** Why no person is behind a request for a browser link; null if one may be. */
export function automaticBy({
  method,
  headers,
}: FastifyRequest): 'head' | 'prefetch' | 'crawler' | null {
  if (method === 'HEAD') return 'head';
  if (PURPOSE_HEADERS.some((name) => /prefetch|prerender|preview/i.test(String(headers[name]))))
    return 'prefetch';
  return isCrawler(agentOf(headers)) ? 'crawler' : null;
}

/** A server that opens a link for a visitor passes their agent on, as OpenRTB 2.6 asks. */
function agentOf(headers: IncomingHttpHeaders): string {
  const agent = headers['x-device-user-agent']?.toString() || headers['user-agent'];
  return agent?.slice(0, MAX_AGENT_CHARACTERS) ?? '';
}

function isCrawler(agent: string): boolean {
  if (agent === '') return true;
  return isbot(agent) && (SAYS_IT_CRAWLS.test(agent) || !USED_BY_PEOPLE.test(agent));
}
