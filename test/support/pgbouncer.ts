import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
// Jest's global setup applies no path aliases.
import { pathFolders } from '../../apps/cli/src/private-postgres/binaries';
import { offerToInstall } from '../../apps/cli/src/private-postgres/install';
import { until } from './waiting';

const NOBODY = 65_534;

const find = (program: string) =>
  [...pathFolders(), '/usr/sbin'].map((folder) => join(folder, program)).find(existsSync);

/** Offers the system's package. Without it, only the spec that needs it fails. */
export async function offerPgBouncer() {
  if (find('pgbouncer') || !find('apt-get')) return;
  const sudo = process.getuid?.() === 0 ? '' : 'sudo ';
  const command = `${sudo}apt-get update && ${sudo}apt-get install -y pgbouncer`;
  const isAutomatic = !sudo || find('sudo') !== undefined;
  await offerToInstall('PgBouncer is not installed', { command, isAutomatic }, console.error);
}

/** A PgBouncer on a socket of its own, before a database that listens on a local TCP port. */
export async function startPgBouncer(
  databaseUrl: string,
  settings: { pool_mode: string; default_pool_size: number },
) {
  const program = find('pgbouncer');
  if (!program) throw new Error('This test needs PgBouncer; install the package pgbouncer');
  const { hostname, port, username, pathname } = new URL(databaseUrl);
  const folder = mkdtempSync(join(tmpdir(), 'adtill-pgbouncer-'));
  const lines = Object.entries({
    unix_socket_dir: folder,
    auth_type: 'trust',
    auth_file: join(folder, 'users'),
    ...settings,
  }).map(([name, value]) => `${name} = ${value}`);
  const ini = ['[databases]', `* = host=${hostname} port=${port}`, '[pgbouncer]', ...lines];
  writeFileSync(join(folder, 'pgbouncer.ini'), `${ini.join('\n')}\n`);
  writeFileSync(join(folder, 'users'), `"${username}" ""\n`);
  // Like PostgreSQL, it refuses to run as root.
  if (process.getuid?.() === 0) chownSync(folder, NOBODY, NOBODY);
  const { uid, gid } = statSync(folder);
  const child = spawn(program, ['pgbouncer.ini'], {
    uid,
    gid,
    cwd: folder,
    stdio: 'ignore',
  });
  const exited = once(child, 'exit');
  await until(() => existsSync(join(folder, '.s.PGSQL.6432')));
  return {
    url: `postgres://${username}@localhost:6432${pathname}?host=${encodeURIComponent(folder)}`,
    stop: async () => {
      child.kill('SIGKILL');
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}
