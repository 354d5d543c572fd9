import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { Pool } from 'pg';
import { ApiClient } from './api-client';
import { startServer } from './cli';
import { createDatabase } from './postgres';

export const hostOf = (name: string) => `ads.${name}.test`;
export const keyOf = (name: string) => `the-admin-key-of-${name}-0123456789abcdef`;

export const tenantSettings = (names: string[]) => ({
  ADTILL_TENANTS: names.map((name) => `${name}=${hostOf(name)}`).join(','),
  ...Object.fromEntries(
    names.map((name) => [`ADTILL_ADMIN_KEY_${name.toUpperCase()}`, keyOf(name)]),
  ),
});

/** `fetch` cannot set `Host`, so this does. Without `host`, it asks by bare address. */
export async function askAs(host: string | null, url: string, headers = {}) {
  const asking = request(url, { agent: false, headers: { ...(host && { host }), ...headers } });
  const [response] = await once(asking.end(), 'response');
  return { status: response.statusCode, body: JSON.parse(await text(response)) };
}

/** Stands where a tenant's reverse proxy would, so that the usual clients work. */
async function proxyFor(name: string, target: () => string) {
  const proxy = createServer((incoming, outgoing) => {
    const headers = { ...incoming.headers, host: hostOf(name) };
    const forwarded = request(target() + incoming.url, { method: incoming.method, headers });
    forwarded.on('response', (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers)),
    );
    outgoing.on('close', () => outgoing.writableFinished || forwarded.destroy());
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
  });
  // Closing an idle connection would race with a busy client's next request on it.
  proxy.keepAliveTimeout = 0;
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  return {
    name,
    url,
    api: new ApiClient(url, keyOf(name)),
    /** Any tenant's public link, as sent to this tenant's host. */
    local: (link: string) => link.replace(/^https:\/\/[^/]+/, url),
    close: () => proxy.close().closeAllConnections(),
  };
}

export type TestTenant = Awaited<ReturnType<typeof proxyFor>>;

/** The built server, with these tenants on a new database. */
export async function startTenants(names: string[], shared = {}) {
  const database = await createDatabase();
  const env = { DATABASE_URL: database.url, ...tenantSettings(names), ...shared };
  const pool = new Pool({ connectionString: database.url, max: 3 }).on('error', () => {});
  const host = {
    env,
    pool,
    server: await startServer(env),
    tenants: [] as TestTenant[],
    sql: async (statement: string) => (await pool.query(statement)).rows,
    restart: async (settings = {}, args = ['--migrate']) => {
      await host.server.stop();
      host.server = await startServer({ ...env, ...settings }, args);
    },
    stop: async () => {
      for (const tenant of host.tenants) tenant.close();
      await host.server.stop();
      await pool.end();
      await database.drop();
    },
  };
  host.tenants = await Promise.all(names.map((name) => proxyFor(name, () => host.server.url)));
  return host;
}

export type TenantHost = Awaited<ReturnType<typeof startTenants>>;
