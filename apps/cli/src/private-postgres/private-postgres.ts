import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { accountFor, makePrivateFolder } from './account';
import { Cluster } from './cluster';
import { ensureBinaries } from './install';
import { ProcessRegistry } from './process-registry';
import { shortPathTo } from './sockets';

const DATABASE = 'adtill';
const WATCH_INTERVAL_MS = 2_000;

type Report = (line: string) => void;

interface PrivatePostgres {
  url: string;
  /** Stops the server, unless another process still uses it. Close your connections first. */
  release(): Promise<void>;
}

/** Starts the PostgreSQL that lives in `dataDir`, or joins the processes that already use it. */
export async function usePrivatePostgres(
  dataDir: string,
  { report = () => undefined }: { report?: Report } = {},
): Promise<PrivatePostgres> {
  if (process.platform === 'win32') {
    throw new Error('The private database needs Linux, macOS or WSL. Set DATABASE_URL instead.');
  }
  const folder = resolve(dataDir, 'postgres');
  const binDir = await ensureBinaries(Cluster.majorIn(folder), report);
  const cluster = new Cluster(folder, { binDir });
  const registry = openRegistry(folder);

  const user = await registry.exclusively(async () => {
    if (Cluster.majorIn(folder) === undefined) report(`Creating a database in ${folder}`);
    await cluster.init();
    await cluster.start();
    if (!(await cluster.execute(`SELECT FROM pg_database WHERE datname = '${DATABASE}'`))) {
      await cluster.execute(`CREATE DATABASE ${DATABASE}`);
    }
    return registry.addUser();
  });

  const released = new AbortController();
  const watching = keepRunning(cluster, registry, report, released.signal);
  const release = async (): Promise<void> => {
    released.abort();
    await watching;
    user.leave();
    await registry.exclusively(async () => {
      if (!(await registry.hasUsers())) await cluster.stop();
    });
  };
  let releasing: Promise<void> | undefined;
  return { url: cluster.url(DATABASE), release: () => (releasing ??= release()) };
}

function openRegistry(folder: string): ProcessRegistry {
  const account = accountFor(folder);
  makePrivateFolder(folder, account);
  makePrivateFolder(join(folder, 'run'), account);
  return new ProcessRegistry(join(shortPathTo(folder), 'run'));
}

/** No service manager looks after this server, so its users bring it back if it dies. */
async function keepRunning(
  cluster: Cluster,
  registry: ProcessRegistry,
  report: Report,
  signal: AbortSignal,
): Promise<void> {
  for (;;) {
    try {
      await sleep(WATCH_INTERVAL_MS, undefined, { signal, ref: false });
      if (await cluster.isRunning()) continue;
      report('PostgreSQL has stopped. Starting it again');
      await registry.exclusively(() => cluster.start());
    } catch (error) {
      if (signal.aborted) return;
      report((error as Error).message);
    }
  }
}
