import type { INestApplication } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { FastifyInstance } from 'fastify';
import { Database } from '../database/database';
import { Queue } from '../queue';
import { Replica } from '../reports/replica';
import { around } from './around';
import type { Tracer } from './telemetry';

interface Bus {
  execute: (message: object) => Promise<unknown>;
}

interface Client {
  query: (statement: string | { text: string }, values?: unknown[]) => Promise<unknown>;
}

export function tracePlatform(app: INestApplication, tracer: Tracer): void {
  traceRequests(app.getHttpAdapter().getInstance() as FastifyInstance, tracer);
  traceMessages(app.get(Queue), tracer);
  traceUseCases(app.get(CommandBus), tracer);
  traceUseCases(app.get(QueryBus), tracer);
  traceStatements(app.get(Database), 'primary', tracer);
  traceStatements(app.get(Replica), 'replica', tracer);
}

function traceRequests(server: FastifyInstance, tracer: Tracer): void {
  server.addHook('onRequest', ({ method, headers, routeOptions }, reply, done) => {
    // The route's pattern, because an address can hold a link's token.
    const { url: route, config } = routeOptions;
    const attributes = { 'http.request.method': method, 'http.route': route };
    // Visitors reach the open routes, and must not decide what is sampled.
    const isPublic = route === undefined || config.access === 'open';
    const header = (name: string): string | undefined =>
      isPublic ? undefined : headers[name]?.toString();
    const name = route ? `${method} ${route}` : method;
    tracer.enter(name, { kind: 'server', attributes, header }, (span) => {
      // Unlike the onResponse hook, this also comes when the client hangs up.
      reply.raw.once('close', () => {
        if (reply.raw.headersSent) span.setAttribute('http.response.status_code', reply.statusCode);
        if (reply.statusCode >= 500) tracer.fail(span, String(reply.statusCode));
        span.end();
      });
      done();
    });
  });
}

function traceMessages({ handler }: Queue, tracer: Tracer): void {
  if (!handler) return;
  const attributes = { 'messaging.system': 'nats', 'messaging.operation.type': 'process' };
  around(handler, 'handle', (handle) => (message) => {
    const header = (name: string): string | undefined => message.header(name);
    return tracer.handle('process', { kind: 'consumer', attributes, header }, () =>
      handle(message),
    );
  });
}

function traceUseCases(bus: Bus, tracer: Tracer): void {
  around(
    bus,
    'execute',
    (execute) => (message) =>
      tracer.step(message.constructor.name, { kind: 'internal' }, () => execute(message)),
  );
}

/** At the driver, which sees Adtill's own SQL and TypeORM's alike, apart from their parameters. */
function traceStatements(pool: Pick<Database, 'connect'>, server: string, tracer: Tracer): void {
  const traced = new WeakSet<Client>();
  around(pool, 'connect', (connect) => async (...args) => {
    const connection = await connect(...args);
    const client: Client = connection.client;
    if (traced.has(client)) return connection;
    traced.add(client);
    around(client, 'query', (query) => (statement, ...rest) => {
      const text = typeof statement === 'string' ? statement : statement.text;
      const attributes = {
        'db.system.name': 'postgresql',
        'db.query.text': text,
        'adtill.pool': server,
      };
      const verb = /\w+/.exec(text)?.[0] ?? 'SQL';
      return tracer.step(verb, { kind: 'client', attributes }, () => query(statement, ...rest));
    });
    return connection;
  });
}
