import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Pool } from 'pg';
import { usePrivatePostgres } from '../apps/cli/src/private-postgres';
import { ADMIN_KEY, ApiClient } from '../test/support/api-client';

const CHECKOUT = join(__dirname, '..');
const mainOf = (checkout: string) => join(checkout, 'dist/apps/cli/src/main.js');
export const MAIN = mainOf(CHECKOUT);

/**
 * The built server with default settings, on a private PostgreSQL in a folder of its own. Or on a
 * `given` database, which `command` prepares.
 */
export async function setStage({
  given,
  checkout = CHECKOUT,
}: { given?: { url: string; command: string }; checkout?: string } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'adtill-bench-'));
  const postgres = given ? { url: given.url, release() {} } : await usePrivatePostgres(folder);
  const logFile = join(folder, 'adtill.log');
  const log = openSync(logFile, 'a');

  function start(args: string[], settings: Record<string, string> = {}) {
    const memoryFile = join(folder, randomUUID());
    const env = {
      ...process.env,
      DATABASE_URL: given?.url ?? '',
      ADTILL_DATA_DIR: folder,
      ADTILL_ADMIN_KEY: ADMIN_KEY,
      PORT: '0',
      ...settings,
    };
    const child = spawn(
      process.execPath,
      ['--require', join(checkout, 'bench/instrument.js'), mainOf(checkout), ...args],
      {
        env: { ...env, PEAK_MEMORY_FILE: memoryFile },
        stdio: ['ignore', 'pipe', log],
      },
    );
    const lines: string[] = [];
    const output = createInterface(child.stdout!).on('line', (line) => lines.push(line));
    const exited = once(child, 'close').then(([status]) => ({
      status,
      stdout: lines.join('\n'),
      peakBytes: Number(readFileSync(memoryFile, 'utf8')),
    }));
    return { child, output, exited };
  }

  const stops: (() => Promise<unknown>)[] = [];
  async function serve(settings?: Record<string, string>) {
    const { child, output, exited } = start(['serve'], settings);
    const [banner] = await once(output, 'line');
    const stop = () => (child.kill(), exited);
    stops.push(stop);
    return { url: /listening at (\S+)/.exec(banner)![1]!, stop };
  }

  if (given && (await start([given.command]).exited).status !== 0)
    throw new Error(readFileSync(logFile, 'utf8'));
  const { url, stop: stopServer } = await serve();
  const admin = new ApiClient(url);
  const pool = new Pool({ connectionString: postgres.url, max: 20 });
  // `end` does not wait for the sockets, so PostgreSQL's stop can still reach one.
  pool.on('error', () => {});

  return {
    folder,
    logFile,
    databaseUrl: postgres.url,
    url,
    admin,
    ingestKey: (await admin.as('ingest')).key!,
    pool,
    one: async (sql: string) => Object.values((await pool.query(sql)).rows[0])[0] as string,
    cli: (args: string[], settings?: Record<string, string>) => start(args, settings).exited,
    serve,
    stopServer,
    async clear() {
      for (const stop of stops) await stop();
      await pool.end();
      await postgres.release();
      rmSync(folder, { recursive: true });
    },
  };
}

export type Stage = Awaited<ReturnType<typeof setStage>>;

/** Funded advertisers whose campaigns have both budgets, too large to run out. Gives campaign ids. */
export async function createCampaigns(
  { admin }: Stage,
  advertisers: number,
  campaignsEach: number,
  terms: object = {},
) {
  const ids: string[] = [];
  for (let count = 0; count < advertisers; count++) {
    const { id } = await admin.createAdvertiser({
      time_zone: 'Europe/Berlin',
      funds: '1000000000',
    });
    const campaign = {
      advertiser_id: id,
      name: 'Benchmark',
      pricing_model: 'cpm',
      rate: '4.005',
      budget_total: '100000000',
      budget_daily: '10000000',
      starts_on: '2020-01-01',
      landing_url: 'https://shop.example/',
      ...terms,
    };
    const { results } = await admin.ok('POST', '/campaigns/batch', {
      campaigns: Array(campaignsEach).fill(campaign),
    });
    ids.push(...results.map((result: any) => result.campaign.id));
  }
  return ids;
}
