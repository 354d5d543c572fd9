import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Client } from 'pg';
import { ADMIN_KEY, ApiClient } from './api-client';
import { runCli, startServer } from './cli';
import { createDatabase } from './postgres';
import { newDataDir } from './spool';

export const PEER_KEY = 'a-peer-key-for-tests-0123456789abcdef';

const MANUAL = readFileSync(join(__dirname, '../../docs/operate/services.md'), 'utf8');

/** The routing that the manual gives for nginx. The first match wins. */
const ROUTES = [...MANUAL.matchAll(/^location ~ (\S+) +\{ proxy_pass http:\/\/(\w+);/gm)].map(
  ([, pattern, context]) => [new RegExp(pattern!), context!] as const,
);

export function contextOf(path: string) {
  return ROUTES.find(([pattern]) => pattern.test(path))?.[1] ?? 'billing';
}

/** Says whether to pass the answer on. The service has done its work by then. */
type AfterAnswer = (path: string, body: string) => Promise<boolean> | boolean;

/** A reverse proxy, which keeps its address when the service behind it starts anew. */
export class Relay {
  afterAnswer: AfterAnswer = () => true;
  url = '';
  private readonly server: Server;

  constructor(targetOf: (path: string) => string) {
    this.server = createServer(async (request, response) => {
      try {
        const { method, url = '' } = request;
        const headers = request.headers as Record<string, string>;
        const path = url.split('?')[0]!;
        const body = await buffer(request);
        const answer = await fetch(targetOf(path) + url, {
          method,
          headers,
          body: body.length > 0 ? body : undefined,
          redirect: 'manual',
        });
        const content = Buffer.from(await answer.arrayBuffer());
        if (!(await this.afterAnswer(path, String(body)))) throw new Error('The answer is lost');
        response.writeHead(answer.status, [...answer.headers].flat()).end(content);
      } catch {
        response.destroy();
      }
    });
  }

  async listen() {
    // Closing an idle connection would race with a busy client's next request on it.
    this.server.keepAliveTimeout = 0;
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  close() {
    this.server.close();
    this.server.closeAllConnections();
  }
}

/** Each list of contexts as a process on a database of its own, behind one address. */
export async function startServices(...lists: (string | { contexts: string; settings: object })[]) {
  const shared: Record<string, string> = {
    ADTILL_PEER_KEY: PEER_KEY,
    ADTILL_ADMIN_KEY: ADMIN_KEY,
    LOG_LEVEL: 'error',
  };
  const all = await Promise.all(
    lists.map((list) =>
      typeof list === 'string'
        ? prepareService(list, shared)
        : prepareService(list.contexts, shared, list.settings),
    ),
  );
  // Serving runs with billing, unless a list names it.
  const find = (context: string) => all.find(({ contexts }) => contexts.includes(context));
  const of = (context: string) => find(context) ?? find('billing')!;
  const front = await new Relay((path) => of(contextOf(path)).url()).listen();
  shared.ADTILL_PUBLIC_URL = front.url;
  await Promise.all(all.map(({ start }) => start()));
  return {
    of,
    api: new ApiClient(front.url),
    stop: async () => {
      await Promise.all(all.map(({ remove }) => remove()));
      front.close();
    },
  };
}

export type Services = Awaited<ReturnType<typeof startServices>>;

async function prepareService(list: string, shared: Record<string, string>, settings = {}) {
  const database = await createDatabase();
  let server: Awaited<ReturnType<typeof startServer>>;
  const relay = await new Relay(() => server.url).listen();
  const contexts = list.split(',');
  for (const context of contexts) shared[`ADTILL_${context.toUpperCase()}_URL`] = relay.url;
  const dataDir = newDataDir();
  const env = () => ({
    ...shared,
    ...settings,
    DATABASE_URL: database.url,
    ADTILL_DATA_DIR: dataDir,
  });
  const kill = () => server.stop('SIGKILL');
  return {
    contexts,
    dataDir,
    databaseUrl: database.url,
    /** Between this service and the others. */
    relay,
    url: () => server.url,
    start: async (settings = {}) =>
      void (server = await startServer({ ...env(), ...settings }, [
        '--contexts',
        list,
        '--migrate',
      ])),
    kill,
    cli: (...args: string[]) => runCli(args, { ...env(), ADTILL_CONTEXTS: list }),
    sql: async (text: string) => {
      const client = new Client(database.url);
      await client.connect();
      return (await client.query(text).finally(() => client.end())).rows;
    },
    remove: async () => {
      await kill();
      relay.close();
      await database.drop();
    },
  };
}
