import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { ForbiddenError, SYSTEM } from '@adtill/kernel';
import { HttpException } from '@nestjs/common';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { fastify, type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { actAs } from '../actor';
import type { Logger } from '../logger';
import { boundBodies } from './body-allowance';
import { watchForHangUps } from './hang-up';
import { parseJson } from './json';
import { toProblem } from './problem';
import { sendProblem } from './problem.filter';
import { refuseUnreadableRequest } from './unreadable-request';
import { dropUnusedConnectionsOnClose } from './unused-connections';

/** Holds a thousand events with every field at its longest. */
const MAX_BODY_BYTES = 2 * 1024 * 1024;
const REQUEST_TIMEOUT_MS = 60_000;
const JSON_TYPES = ['application/json', 'application/merge-patch+json'];
const FILE_TYPE = 'application/octet-stream';

export function createHttpAdapter(logger: Logger): FastifyAdapter {
  // Made here, because the adapter would use the older Fastify that it pins. The override in
  // package.json removes that one from a checkout, but not from an installed package.
  const server = fastify({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    genReqId: requestIdOf,
    // An event id of 128 characters takes up to 12 bytes a character in a path.
    routerOptions: { maxParamLength: 2_000 },
    frameworkErrors: (error: Error, _: unknown, reply: FastifyReply) =>
      sendProblem(reply, toProblem(error)),
    clientErrorHandler: refuseUnreadableRequest,
    // A request on a connection that is still open is served; the connection then closes.
    return503OnClosing: false,
  });
  const adapter = new FastifyAdapter(server);
  server.decorateRequest('caller', null);
  boundBodies(server, MAX_BODY_BYTES);
  acceptJsonOnly(server);
  acceptFiles(server);
  labelAndLog(server, logger);
  dropUnusedConnectionsOnClose(server);
  server.addHook('preHandler', ({ caller }, _, done) => actAs(caller ?? SYSTEM, done));
  watchForHangUps(server);
  return adapter;
}

function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && /^[\w.:-]{1,128}$/.test(given) ? given : randomUUID();
}

function acceptJsonOnly(server: FastifyInstance): void {
  server.removeAllContentTypeParsers();
  // Fastify refuses a malformed type before it asks any parser.
  server.addHook('onRoute', (route) => {
    if (!route.config?.ignoresBody) return;
    route.preParsing = ({ raw }, _, body, done): void => {
      delete raw.headers['content-type'];
      done(null, body);
    };
  });
  server.addContentTypeParser<Buffer>(JSON_TYPES, { parseAs: 'buffer' }, (request, body, done) => {
    const { rawBody, readJson, maxJsonValues } = request.routeOptions.config;
    let parsed: unknown;
    try {
      if (rawBody) parsed = body;
      else if (!isNothingToRead(request, body))
        parsed = readJson ? readJson(body) : parseJson(body, maxJsonValues);
    } catch (error) {
      done(error as Error);
      return;
    }
    done(null, parsed);
  });
  server.addContentTypeParser<Buffer>('*', { parseAs: 'buffer' }, refuseAllButNothing);
}

/** Browsers and tools give a file any type, or none, so a route that takes one has its type replaced. */
function acceptFiles(server: FastifyInstance): void {
  server.addHook('onRoute', (route) => {
    const file = route.config?.file;
    if (!file) return;
    route.bodyLimit = file.maxBytes;
    // The guard comes only after the body, whose room nobody else may take up meanwhile.
    route.onRequest = ({ caller }, _, done): void => {
      if (caller && file.roles.includes(caller.role)) done();
      else done(new ForbiddenError(`The role ${String(caller?.role)} may not do this`));
    };
    route.preParsing = ({ raw }, _, body, done): void => {
      const isForm = /^multipart\//i.test(raw.headers['content-type'] ?? '');
      raw.headers['content-type'] = FILE_TYPE;
      if (isForm) done(new HttpException('Send the file itself as the body, not a form', 415));
      else done(null, body);
    };
  });
  server.addContentTypeParser<Buffer>(FILE_TYPE, { parseAs: 'buffer' }, (request, body, done) => {
    if (request.routeOptions.config.file) done(null, body);
    else refuseAllButNothing(request, body, done);
  });
}

function refuseAllButNothing(
  request: FastifyRequest,
  body: Buffer,
  done: (error: Error | null) => void,
): void {
  const refusal = new HttpException('Send the body with Content-Type: application/json', 415);
  done(isNothingToRead(request, body) ? null : refusal);
}

function isNothingToRead({ routeOptions }: FastifyRequest, body: Buffer): boolean {
  return body.length === 0 || routeOptions.config.ignoresBody === true;
}

function labelAndLog(server: FastifyInstance, logger: Logger): void {
  let closing = false;
  server.addHook('preClose', (done) => {
    closing = true;
    done();
  });
  server.addHook('onSend', (request, reply, payload, done) => {
    reply.header('x-request-id', request.id).header('x-content-type-options', 'nosniff');
    if (!reply.hasHeader('cache-control')) reply.header('cache-control', 'no-store');
    // Otherwise the connection of a request that was in flight would idle, and delay the stop.
    if (closing) reply.header('connection', 'close');
    done(null, payload);
  });
  server.addHook('onResponse', (request, reply, done) => {
    // The route's pattern, not the address, so that nothing a caller typed reaches the log.
    const { id, method, routeOptions, caller } = request;
    const fields = {
      method,
      route: routeOptions.url,
      status: reply.statusCode,
      actor: caller?.actor,
    };
    logger.info(
      { request_id: id, ...fields, duration_ms: Math.round(reply.elapsedTime) },
      'request',
    );
    done();
  });
}
