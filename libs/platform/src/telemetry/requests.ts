import type { FastifyInstance } from 'fastify';
import { LATENCY_BUCKETS_SECONDS, type Meter } from './meter';
import type { Tracer } from './tracer';

/** Adds no hook for a part that is off. */
export function observeRequests(server: FastifyInstance, tracer: Tracer, meter: Meter): void {
  if (tracer.isOn) traceRequests(server, tracer);
  if (meter.isOn) measureRequests(server, meter);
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
    void tracer.handle(name, { kind: 'server', attributes, header }, async () => {
      // Unlike the onResponse hook, this also comes when the client hangs up.
      const closed = new Promise((resolve) => reply.raw.once('close', resolve));
      done();
      await closed;
      const { statusCode, raw } = reply;
      if (raw.headersSent) tracer.current?.setAttribute('http.response.status_code', statusCode);
      if (statusCode >= 500) tracer.fail(String(statusCode));
    });
  });
}

function measureRequests(server: FastifyInstance, meter: Meter): void {
  const observe = meter.histogram(
    {
      name: 'adtill_http_request_duration_seconds',
      help: 'Time to answer a request',
      labels: ['method', 'route', 'status'],
    },
    LATENCY_BUCKETS_SECONDS,
  );
  server.addHook('onResponse', ({ method, routeOptions }, { elapsedTime, statusCode }, done) => {
    const route = routeOptions.url ?? '';
    observe(elapsedTime / 1000, { method, route, status: String(statusCode) });
    done();
  });
}
