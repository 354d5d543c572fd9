import { spawn, type ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, DatabaseError } from 'pg';
import { accountFor, makePrivateFolder, type Account } from './account';
import { commandLineOf, readIfPresent } from './processes';
import { FIXED_SETTINGS, INITDB_OPTIONS, PORT, TUNING, type Settings } from './settings';
import { isListening, shortPathTo } from './sockets';

const SUPERUSER = 'adtill';
const SOCKET = `.s.PGSQL.${PORT}`;
const DRAFT_PREFIX = 'draft-';
const POLL_MS = 25;
const RESPAWN_MS = 250;
const PATIENCE_MS = 60_000;
const CANNOT_CONNECT_NOW = '57P03';
const STOP_SIGNALS = { smart: 'SIGTERM', fast: 'SIGINT', immediate: 'SIGQUIT' } as const;

type StopMode = keyof typeof STOP_SIGNALS;

interface ClusterOptions {
  /** The folder that holds `postgres` and `initdb`. */
  binDir: string;
  /** Overrides for this run. */
  settings?: Settings;
}

/** One PostgreSQL server in one folder. Callers take turns: see `usePrivatePostgres`. */
export class Cluster {
  readonly folder: string;
  readonly logFile: string;
  private readonly dataFolder: string;
  private readonly account: Account | undefined;

  constructor(
    folder: string,
    private readonly options: ClusterOptions,
  ) {
    this.folder = resolve(folder);
    this.logFile = join(this.folder, 'postgres.log');
    this.dataFolder = join(this.folder, 'data');
    this.account = accountFor(this.folder);
  }

  /** The major version of the cluster in `folder`, if there is one. */
  static majorIn(folder: string): number | undefined {
    const version = readIfPresent(join(folder, 'data', 'PG_VERSION'));
    return version === undefined ? undefined : Number(version);
  }

  /** The server's socket, for a proxy to connect to. */
  get socketPath(): string {
    return join(this.socketFolder, SOCKET);
  }

  url(database: string): string {
    const host = encodeURIComponent(this.socketFolder);
    return `postgres://${SUPERUSER}@localhost:${PORT}/${database}?host=${host}&sslmode=disable`;
  }

  /** Creates the cluster unless it exists. It gets its name last, so a kill leaves only a draft. */
  async init(): Promise<void> {
    if (Cluster.majorIn(this.folder) !== undefined) return;
    makePrivateFolder(this.folder, this.account);
    await this.removeDrafts();

    const draft = DRAFT_PREFIX + randomBytes(4).toString('hex');
    const logStart = this.logSize();
    const initdb = this.launch('initdb', draft, [`--username=${SUPERUSER}`, ...INITDB_OPTIONS]);
    const [status] = (await once(initdb, 'exit')) as [number | null];
    if (status !== 0) throw this.failure('could not create its data folder', logStart);

    const lines = Object.entries({ ...TUNING, ...FIXED_SETTINGS }).map(
      ([name, value]) => `${name} = '${value}'\n`,
    );
    fs.appendFileSync(join(this.folder, draft, 'postgresql.conf'), lines.join(''), { flush: true });
    fs.renameSync(join(this.folder, draft), this.dataFolder);
    const folder = await fs.promises.open(this.folder);
    await folder.sync().finally(() => folder.close());
  }

  /** Returns once the server takes queries, whether it was running, stopping, stopped or killed. */
  async start(): Promise<void> {
    let logStart = this.logSize();
    let deadline = Date.now() + PATIENCE_MS;
    let child: ChildProcess | undefined;

    for (;;) {
      const state = await this.probe();
      if (state === 'ready') return;
      // Crash recovery takes as long as it takes.
      if (state === 'busy') deadline = Date.now() + PATIENCE_MS;
      if (Date.now() > deadline) throw this.failure('did not start in time', logStart);

      if (child && (child.exitCode !== null || child.signalCode !== null)) {
        // Sessions of a killed server hold its memory until they notice that it is gone.
        const mayPass = this.logSince(logStart).includes('pre-existing shared memory block');
        if (!mayPass) throw this.failure('could not start', logStart);
        child = undefined;
        await sleep(RESPAWN_MS);
      }
      if (!child && !(await this.isRunning())) {
        logStart = this.logSize();
        child = await this.launchServer();
      }
      await sleep(POLL_MS);
    }
  }

  async stop(mode: StopMode = 'fast'): Promise<void> {
    const pid = this.pid();
    if (pid === undefined) return;
    process.kill(pid, STOP_SIGNALS[mode]);
    while (this.isServer(pid)) await sleep(POLL_MS);
  }

  /** The server's process id. The one on file may since have gone to another program. */
  pid(): number | undefined {
    const pid = Number.parseInt(readIfPresent(join(this.dataFolder, 'postmaster.pid')) ?? '', 10);
    return pid > 0 && this.isServer(pid) ? pid : undefined;
  }

  /** The socket also shows a server that was started by hand or in another container. */
  async isRunning(): Promise<boolean> {
    return this.pid() !== undefined || isListening(this.socketPath);
  }

  /** Runs one statement in the maintenance database, and returns its number of rows. */
  async execute(sql: string): Promise<number> {
    const client = new Client({
      connectionString: this.url('postgres'),
      connectionTimeoutMillis: PATIENCE_MS,
    });
    // A lost connection also rejects the call below.
    client.on('error', () => undefined);
    try {
      await client.connect();
      return (await client.query(sql)).rowCount ?? 0;
    } finally {
      await client.end();
    }
  }

  private get socketFolder(): string {
    return join(shortPathTo(this.folder), 'data');
  }

  /** Marks the server's command line. It follows the folder through links and renames. */
  private get name(): string {
    return `adtill-${fs.statSync(this.dataFolder, { bigint: true }).ino.toString()}-data`;
  }

  private isServer(pid: number): boolean {
    return commandLineOf(pid).includes(`cluster_name=${this.name}`);
  }

  private async probe(): Promise<'ready' | 'busy' | 'absent'> {
    try {
      await this.execute('SELECT');
      return 'ready';
    } catch (error) {
      if (!(error instanceof DatabaseError)) return 'absent';
      if (error.code === CANNOT_CONNECT_NOW) return 'busy';
      if (error.code?.startsWith('57')) return 'absent';
      throw error;
    }
  }

  private async launchServer(): Promise<ChildProcess> {
    // PostgreSQL would take a reused id or a zombie in these for a live server. Its shared memory
    // still keeps a second server out of the folder.
    for (const lock of ['postmaster.pid', `${SOCKET}.lock`]) {
      fs.rmSync(join(this.dataFolder, lock), { force: true });
    }
    const settings = { ...FIXED_SETTINGS, ...this.options.settings, cluster_name: this.name };
    const args = Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
    const server = this.launch('postgres', 'data', args);
    await once(server, 'spawn');
    server.unref();
    return server;
  }

  private launch(program: string, subfolder: string, args: string[]): ChildProcess {
    const { O_APPEND, O_CREAT, O_NOFOLLOW, O_WRONLY } = fs.constants;
    const log = fs.openSync(this.logFile, O_WRONLY | O_APPEND | O_CREAT | O_NOFOLLOW, 0o600);
    const folder = fs.openSync(this.folder, 'r');
    // The account may be barred from a parent, such as /root, so it gets the folder already open.
    const base = this.account && process.platform === 'linux' ? '/proc/self/fd/3' : this.folder;
    try {
      if (this.account) fs.fchownSync(log, this.account.uid, this.account.gid);
      return spawn(join(this.options.binDir, program), ['-D', join(base, subfolder), ...args], {
        ...this.account,
        cwd: '/',
        env: { PATH: process.env.PATH, LC_ALL: 'C', TZ: 'UTC' },
        stdio: ['ignore', log, log, folder],
        // In a session of its own, Ctrl-C does not reach it while Adtill is still draining.
        detached: true,
      });
    } finally {
      fs.closeSync(log);
      fs.closeSync(folder);
    }
  }

  private async removeDrafts(): Promise<void> {
    const drafts = fs.readdirSync(this.folder).filter((name) => name.startsWith(DRAFT_PREFIX));
    // An orphaned initdb may still be writing to one, and then clears it up itself.
    await Promise.allSettled(
      drafts.map((name) => fs.promises.rm(join(this.folder, name), { recursive: true })),
    );
  }

  private logSize(): number {
    return fs.statSync(this.logFile, { throwIfNoEntry: false })?.size ?? 0;
  }

  private logSince(start: number): string {
    return fs.readFileSync(this.logFile).subarray(start).toString().trim();
  }

  private failure(what: string, logStart: number): Error {
    const lastLines = this.logSince(logStart).split('\n').slice(-10).join('\n');
    return new Error(`PostgreSQL ${what}. From ${this.logFile}:\n${lastLines}`);
  }
}
