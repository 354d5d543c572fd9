import { InvalidError } from '@adtill/kernel';
import { Piscina } from 'piscina';
import type { CamtContent } from './camt';
import type { CamtTask } from './camt.worker';

const IDLE_MS = 10_000;

/** One for the process, however many tenants it serves. Its idle thread does not keep it alive. */
let pool: Piscina<CamtTask, CamtContent | string> | undefined;

/** On a thread of its own, because parsing a large file would hold up auctions for seconds. */
export async function readCamtInPool(task: CamtTask): Promise<CamtContent> {
  pool ??= new Piscina({
    filename: require.resolve('./camt.worker.js'),
    name: 'read',
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb: 1_024 },
    // Keeps modules that the server preloads, such as telemetry, out of the thread.
    execArgv: [],
  });
  const content = await pool.run(task);
  if (typeof content === 'string') throw new InvalidError(content);
  return content;
}
