import { availableParallelism } from 'node:os';
import { KeyedMutex } from '@adtill/platform';
import { Piscina } from 'piscina';
import type * as Worker from './render.worker';

/** At least two, so that one long document does not hold up all others. */
const MAX_THREADS = availableParallelism() < 8 ? 2 : 4;
const IDLE_MS = 60_000;

/** One for the process, however many tenants it serves. Its idle threads do not keep it alive. */
let pool: Piscina<unknown, unknown> | undefined;

/**
 * Tasks wait here, because piscina does not limit its queue for tasks with an abort signal, and
 * stops working through it once all its threads have been aborted.
 */
const queue = new KeyedMutex({ maxRunning: MAX_THREADS, maxWaiting: 100, maxWaitMs: 60_000 });

export async function renderInPool(task: Worker.RenderTask, hangUp?: AbortSignal): Promise<Buffer> {
  const bytes = await runInPool<Uint8Array>('render', task, hangUp);
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function findUndrawableInPool(texts: readonly string[]): Promise<string[][]> {
  return runInPool('findUndrawable', texts);
}

/** A hang-up takes the task out of the queue, or ends the thread that has begun it. */
function runInPool<Result>(
  name: keyof typeof Worker,
  task: unknown,
  hangUp?: AbortSignal,
): Promise<Result> {
  const busyMessage = 'Too many documents are waiting to be made; try again shortly';
  return queue.take({ key: 'pool', busyMessage, hangUp }, async () => {
    try {
      return (await (pool ??= createPool()).run(task, { name, signal: hangUp })) as Result;
    } catch (error) {
      hangUp?.throwIfAborted();
      throw error;
    }
  });
}

function createPool(): Piscina<unknown, unknown> {
  return new Piscina({
    filename: require.resolve('./render.worker.js'),
    minThreads: 0,
    maxThreads: MAX_THREADS,
    idleTimeout: IDLE_MS,
    // With its default limits, V8 lets a thread gather some hundred megabytes of garbage.
    resourceLimits: { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 1_024 },
    // When the cores are full, serving and charging come first.
    niceIncrement: 10,
    // Keeps modules that the server preloads, such as telemetry, out of the threads.
    execArgv: [],
  });
}
