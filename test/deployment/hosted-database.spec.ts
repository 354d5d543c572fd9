import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createApp, Lifecycle, readConfig } from '@adtill/api';
import { ApiClient } from '@test/api-client';
import { useApp } from '@test/app';
import { findBinaries } from '@test/cluster';
import { DatabaseProxy } from '@test/database-proxy';
import { beginGet, PATIENT, untilBlocked } from '@test/hang-up';
import { startTlsProxy } from '@test/tls-proxy';
import { whileHolding } from '@test/waiting';

const app = useApp();
let proxy: Awaited<ReturnType<typeof startTlsProxy>>;
let verifiedUrl: string;
const stops: (() => Promise<unknown>)[] = [];

beforeEach(async () => {
  proxy = await startTlsProxy(app.env.DATABASE_URL);
  verifiedUrl = proxy.url(`sslmode=verify-full&sslrootcert=${proxy.certificate}`);
  stops.push(proxy.stop);
});
afterEach(async () => {
  for (const stop of stops.splice(0).reverse()) await stop();
});

async function start(url: string, settings = {}) {
  const config = readConfig({ ...app.env, LOG_LEVEL: 'error', DATABASE_URL: url, ...settings });
  const nest = await createApp(config, { database: PATIENT });
  stops.push(() => nest.close());
  await nest.get(Lifecycle).openDatabase(config, { migrate: true });
  await nest.listen(0, '127.0.0.1');
  return nest.getUrl();
}

it.each(['', 'sslmode=require', 'sslmode=verify-full', 'sslmode=verify-full&sslrootcert=system'])(
  'says which URL to use in place of ?%s',
  async (query) => {
    await expect(start(proxy.url(query))).rejects.toThrow('?sslmode=verify-full&sslrootcert=FILE');
  },
);

it('says what to do about a server without TLS', async () => {
  const plain = await DatabaseProxy.before(app.env.DATABASE_URL);
  stops.push(() => plain.stop());
  await expect(start(plain.url.replace('disable', 'verify-full'))).rejects.toThrow(
    'Turn it on at the server, or give sslmode=disable',
  );
});

it('advises a URL that psql takes too', async () => {
  const args = ['--no-psqlrc', '-Atc', 'SELECT 1', verifiedUrl];
  const { stdout } = await promisify(execFile)(join(findBinaries()!, 'psql'), args);
  expect(stdout).toBe('1\n');
});

it('says which mode to give for a proxy that makes up its cancel keys', async () => {
  await expect(start(verifiedUrl)).rejects.toThrow(
    /or a proxy; set DATABASE_POOL_MODE to\s+session +if each client keeps its own/,
  );
});

it('works behind it in session mode, and cancels with its key', async () => {
  const url = await start(verifiedUrl, { DATABASE_POOL_MODE: 'session' });
  await whileHolding(app.pool, 'LOCK catalog.advertisers', async () => {
    const hangUp = beginGet(url, '/advertisers');
    await untilBlocked(app.pool, 1);
    hangUp();
    await untilBlocked(app.pool, 0);
  });
  expect((await new ApiClient(url).get('/advertisers')).status).toBe(200);
});
