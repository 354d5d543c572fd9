import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface ReceivedSpan {
  name: string;
  traceId: string;
  spanId: string;
  parentSpanId?: string;
  status: { code: number };
  links: { spanId: string }[];
  attributes: Record<string, unknown>;
}

/** A collector on loopback that takes OTLP as JSON, and keeps everything. */
export async function startOtlpReceiver() {
  const requests: { path?: string; body: string }[] = [];
  let status = 200;
  const server = createServer(async (request, response) => {
    requests.push({ path: request.url, body: await text(request) });
    response.writeHead(status, { 'content-type': 'application/json' }).end('{}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const flat = (attributes: any[]) =>
    Object.fromEntries(attributes.map(({ key, value }) => [key, Object.values(value)[0]]));
  return {
    requests,
    refuse: () => void (status = 401),
    env: {
      OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
    },
    /** Each with its resource's attributes too. */
    spans: (): ReceivedSpan[] =>
      requests
        .flatMap(({ body }) => JSON.parse(body).resourceSpans)
        .flatMap(({ resource, scopeSpans }) =>
          scopeSpans
            .flatMap(({ spans }: any) => spans)
            .map((span: any) => ({
              ...span,
              attributes: flat([...resource.attributes, ...span.attributes]),
            })),
        ),
    stop: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}
