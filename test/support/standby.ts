import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, mkdirSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Cluster, findBinaries } from '@adtill/platform';
import { cleanUpAfterExit } from '../../libs/platform/src/private-postgres/clean-up';

/** A primary that nothing else writes to, and a streaming standby of it. */
export async function startPrimaryAndStandby() {
  const binDir = findBinaries()!;
  const settings = { fsync: 'off', shared_buffers: '16MB', autovacuum: 'off' };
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

  const stop = async () => {
    await standby.stop('immediate');
    await primary.stop('immediate');
    for (const root of roots) rmSync(root, { recursive: true });
  };
  return { primary, standby, stop };
}
