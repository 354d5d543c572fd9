import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  chmodSync,
  chownSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Cluster, findBinaries } from '@test/cluster';
import { cleanUpAfterExit } from '../../apps/cli/src/private-postgres/clean-up';
import { until } from './waiting';

const QUICK = { fsync: 'off', shared_buffers: '16MB', autovacuum: 'off' };

/** A primary that nothing else writes to, and a streaming standby of it. */
export async function startPrimaryAndStandby(settings: Record<string, string> = QUICK) {
  const binDir = findBinaries()!;
  const roots: string[] = [];
  const [primary, standby] = ['primary', 'standby'].map((name) => {
    const root = mkdtempSync(join(tmpdir(), `adtill-${name}-`));
    // Under root, the servers run as another account, and one must reach the other's socket.
    chmodSync(root, 0o711);
    roots.push(root);
    cleanUpAfterExit(root, join(root, 'postgres/data/postmaster.pid'));
    return new Cluster(join(root, 'postgres'), { binDir, settings });
  }) as [Cluster, Cluster];
  await primary.init();
  await primary.start();

  const { uid, gid } = statSync(primary.folder);
  mkdirSync(standby.folder, { mode: 0o700 });
  chownSync(standby.folder, uid, gid);
  const options = ['--write-recovery-conf', '--checkpoint=fast', '--no-sync'];
  execFileSync(
    join(binDir, 'pg_basebackup'),
    ['--dbname', primary.url('postgres'), '--pgdata', join(standby.folder, 'data'), ...options],
    { uid, gid, cwd: '/', env: {}, stdio: 'pipe' },
  );
  await standby.start();

  const pair = {
    primary,
    standby,
    /** Promotes the standby, once the primary has stopped and handed over all its WAL. */
    async switchOver() {
      const { primary: former, standby: next } = pair;
      const streaming = `SELECT FROM pg_stat_replication WHERE state = 'streaming'`;
      await until(() => former.execute(streaming));
      await former.stop('fast');
      await next.execute('SELECT pg_promote()');
      const data = join(former.folder, 'data');
      const source = `host=${dirname(next.socketPath)} user=adtill`;
      appendFileSync(join(data, 'postgresql.auto.conf'), `primary_conninfo = '${source}'\n`);
      writeFileSync(join(data, 'standby.signal'), '');
      chownSync(join(data, 'standby.signal'), uid, gid);
      await former.start();
      Object.assign(pair, { primary: next, standby: former });
    },
    async stop() {
      await standby.stop('immediate');
      await primary.stop('immediate');
      for (const root of roots) rmSync(root, { recursive: true });
    },
  };
  return pair;
}
