import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '@test/waiting';
import { Client } from 'pg';
import { DataSource } from 'typeorm';
import { Cluster, findBinaries, usePrivatePostgres } from '.';

// mkdtemp's folder is 0700, so as root these specs meet the same bar as under /root.
const root = fs.mkdtempSync(join(tmpdir(), 'adtill-private-'));
const dataDir = join(root, `Łucja's data, 100% "long" ${'x'.repeat(100)}`);
const folder = join(dataDir, 'postgres');
const cluster = new Cluster(folder, { binDir: findBinaries()! });
const children: ReturnType<typeof spawn>[] = [];

async function query(url: string, sql: string) {
  const client = new Client(url).on('error', () => undefined);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

async function using(work: (url: string) => Promise<unknown>, dir = dataDir) {
  const postgres = await usePrivatePostgres(dir);
  await work(postgres.url).finally(() => postgres.release());
}

/** Another process that uses the database, and queries it once more on SIGINT before it leaves. */
function spawnUser(dir = dataDir) {
  const program = `
    const { transformFileSync } = require('@swc/core');
    require.extensions['.ts'] = (module, file) => module._compile(
      transformFileSync(file, { module: { type: 'commonjs' }, jsc: { target: 'es2022' } }).code, file);
    require(process.argv[1]).usePrivatePostgres(process.argv[2]).then(async (postgres) => {
      const client = new (require('pg').Client)(postgres.url);
      await client.connect();
      process.on('SIGINT', async () => {
        await client.query('SELECT pg_sleep(0.2)');
        await client.end();
        await postgres.release();
      });
      console.log('ready');
    });`;
  const child = spawn(process.execPath, ['-e', program, join(__dirname, 'index.ts'), dir], {
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  children.push(child);
  const exited = once(child, 'exit');
  return {
    ready: once(child.stdout, 'data'),
    /** Signals its whole process group, as a terminal does, and returns its exit status. */
    async signal(name: string) {
      process.kill(-child.pid!, name);
      return (await exited)[0];
    },
  };
}

async function killPostgres() {
  process.kill(cluster.pid()!, 'SIGKILL');
  await until(() => cluster.pid() === undefined);
}

async function expectRowsSurvive() {
  await using(async (url) => expect(await query(url, 'TABLE kept')).toEqual([{ n: 1 }]));
  expect(await cluster.isRunning()).toBe(false);
}

beforeAll(() => using((url) => query(url, 'CREATE TABLE kept AS SELECT 1 AS n')));

afterAll(async () => {
  for (const child of children) child.kill('SIGKILL');
  await cluster.stop('immediate');
  fs.rmSync(join(cluster.socketPath, '../..'), { force: true });
  fs.rmSync(root, { recursive: true });
});

it('is durable, in UTF-8 and closed to other users, under a long and awkward path', async () => {
  await using(async (url) => {
    const source = await new DataSource({ type: 'postgres', url }).initialize();
    const rows = await source.query(`
      SELECT current_database() AS name, current_setting('fsync') AS fsync, lower('Ł') AS folded,
        current_setting('server_encoding') AS encoding, current_setting('listen_addresses') AS tcp`);
    await source.destroy();
    expect(rows).toEqual([{ name: 'adtill', fsync: 'on', folded: 'ł', encoding: 'UTF8', tcp: '' }]);
    for (const path of [root, dataDir, folder, cluster.socketPath]) {
      expect(fs.statSync(path).mode & 0o777).toBe(0o700);
    }
  });
});

it('runs until its last user leaves, whoever started it', async () => {
  const first = spawnUser();
  await first.ready;
  const pid = cluster.pid();
  await using(async () => undefined);
  expect(cluster.pid()).toBe(pid);

  await using(async (url) => {
    expect(await first.signal('SIGINT')).toBe(0);
    expect(await query(url, 'TABLE kept')).toEqual([{ n: 1 }]);
    expect(cluster.pid()).toBe(pid);
  });
  expect(await cluster.isRunning()).toBe(false);
});

it('is created once when several processes start together, and stops when they leave together', async () => {
  const dir = join(root, 'together');
  const users = [spawnUser(dir), spawnUser(dir), spawnUser(dir), spawnUser(dir)];
  await Promise.all(users.map((user) => user.ready));
  expect(await Promise.all(users.map((user) => user.signal('SIGINT')))).toEqual([0, 0, 0, 0]);

  const log = fs.readFileSync(join(dir, 'postgres/postgres.log'), 'utf8');
  expect(log.match(/starting PostgreSQL/g)).toHaveLength(1);
  expect(fs.existsSync(join(dir, 'postgres/data/postmaster.pid'))).toBe(false);
});

it('comes back for a running user when PostgreSQL is killed', async () => {
  await using(async (url) => {
    await killPostgres();
    await until(() => query(url, 'SELECT').catch(() => false));
    expect(await query(url, 'TABLE kept')).toEqual([{ n: 1 }]);
  });
});

describe('starts after kill -9', () => {
  it('of Adtill', async () => {
    const user = spawnUser();
    await user.ready;
    await user.signal('SIGKILL');
    expect(await cluster.isRunning()).toBe(true);
    await expectRowsSurvive();
  });

  it('of PostgreSQL while a session is still busy', async () => {
    await cluster.start();
    const busy = query(
      cluster.url('adtill'),
      `DO $$ BEGIN WHILE clock_timestamp() < now() + '1.5 s' LOOP END LOOP; END $$`,
    ).catch(() => undefined);
    await until(() => cluster.execute(`SELECT FROM pg_stat_activity WHERE query LIKE 'DO%'`));
    await killPostgres();
    await expectRowsSurvive();
    await busy;
  });

  it.each([
    ['another program', 'echo $$; exec sleep 60'],
    ['a zombie', 'sleep 0.1 & echo $!; exec sleep 60'],
  ])('of both, when the process id on file is now %s', async (_, script) => {
    const user = spawnUser();
    await user.ready;
    await user.signal('SIGKILL');
    await killPostgres();

    const { uid, gid } = fs.statSync(folder);
    const other = spawn('/bin/sh', ['-c', script], process.getuid!() === 0 ? { uid, gid } : {});
    children.push(other);
    const pid = String((await once(other.stdout, 'data'))[0]).trim();
    await sleep(200);
    for (const lock of ['postmaster.pid', '.s.PGSQL.5432.lock']) {
      const path = join(folder, 'data', lock);
      fs.writeFileSync(path, fs.readFileSync(path, 'utf8').replace(/^\d+/, pid));
    }

    await expectRowsSurvive();
    expect([other.exitCode, other.signalCode]).toEqual([null, null]);
  });

  it('during the first start', async () => {
    const dir = join(root, 'interrupted');
    const user = spawnUser(dir);
    await until(() => String(execFileSync('find', [root, '-maxdepth', '3'])).includes('draft-'));
    await user.signal('SIGKILL');
    await using(async (url) => expect(await query(url, 'SELECT 1 AS n')).toEqual([{ n: 1 }]), dir);
  });
});

it('recovers committed rows after an immediate stop', async () => {
  await cluster.start();
  await query(cluster.url('adtill'), 'CREATE TABLE late AS SELECT 2 AS n');
  await cluster.stop('immediate');
  await using(async (url) => expect(await query(url, 'TABLE late')).toEqual([{ n: 2 }]));
});

it("passes on PostgreSQL's own reason for not starting", async () => {
  const broken = new Cluster(folder, { binDir: findBinaries()!, settings: { work_mem: 'lots' } });
  await expect(broken.start()).rejects.toThrow(/could not start[^]*"work_mem": "lots"/);
});
