import { Client } from 'undici';
import { BROWSER } from '../test/support/links';
import type { Stage } from './stage';

export interface Sample {
  /** Events, or requests, a second. */
  rate: number;
  p50Ms: number;
  p99Ms: number;
}

export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[
    Math.min(values.length - 1, Math.floor(values.length * share))
  ]!;
}

export const median = (values: number[]) => percentile(values, 0.5);

/** Each worker repeats its step, which does `size` units of work, until the time is up. */
export async function repeat(
  steps: (() => Promise<unknown>)[],
  size: number,
  seconds: number,
): Promise<Sample> {
  const latencies: number[] = [];
  const start = performance.now();
  await Promise.all(
    steps.map(async (step) => {
      for (let now = start; now - start < seconds * 1000;) {
        const before = now;
        await step();
        latencies.push((now = performance.now()) - before);
      }
    }),
  );
  const rate = (latencies.length * size) / ((performance.now() - start) / 1000);
  return { rate, p50Ms: median(latencies), p99Ms: percentile(latencies, 0.99) };
}

export interface Load {
  /** Below `/api/v1`, or a function that gives each request's whole path. */
  path: string | (() => string);
  connections: number;
  /** Events in each request. */
  size: number;
  /** A POST of this, or else a GET. */
  body?: () => string;
  /** Text that every answer must hold, so that a refusal cannot pass for speed. */
  expected: string;
  key?: string;
}

export async function drive(stage: Stage, load: Load, seconds: number) {
  const clients = Array.from({ length: load.connections }, () => new Client(stage.url));
  try {
    // A busy Node accepts one connection for each turn of its loop, which would pass for latency.
    await Promise.all(clients.map(connect));
    return await repeat(
      clients.map((client) => () => send(client, stage, load)),
      load.size,
      seconds,
    );
  } finally {
    await Promise.all(clients.map((client) => client.close()));
  }
}

async function connect(client: Client) {
  await (await client.request({ path: '/livez', method: 'GET' })).body.dump();
}

/** Below undici's streams, because the load shares its cores with what it measures. */
function send(client: Client, stage: Stage, { path, body, expected, key = stage.ingestKey }: Load) {
  const isOfApi = typeof path === 'string';
  const headers = isOfApi
    ? { authorization: `Bearer ${key}`, 'content-type': 'application/json' }
    : { 'user-agent': BROWSER };
  const chunks: Buffer[] = [];
  return new Promise<void>((resolve, reject) => {
    client.dispatch(
      {
        path: isOfApi ? `/api/v1${path}` : path(),
        method: body ? 'POST' : 'GET',
        headers,
        body: body?.(),
      },
      {
        onRequestStart: () => {},
        onResponseData: (_, chunk) => void chunks.push(chunk),
        onResponseError: (_, error) => reject(error),
        onResponseEnd: () => {
          const answer = Buffer.concat(chunks);
          if (answer.includes(expected) && !answer.includes('"rejected"')) resolve();
          else reject(new Error(`${path} answered ${answer.subarray(0, 300)}`));
        },
      },
    );
  });
}

/** Runs the cases in turn, round after round, so that a slow spell of the machine hits them all. */
export async function interleave<Name extends string>(
  cases: Record<Name, () => Promise<Sample>>,
  rounds: number,
) {
  const names = Object.keys(cases) as Name[];
  const samples = new Map(names.map((name) => [name, [] as Sample[]]));
  for (let round = 1; round <= rounds; round++) {
    console.error(`  round ${round} of ${rounds}`);
    for (const name of names) samples.get(name)!.push(await cases[name]());
  }
  const medians = names.map((name) => {
    const of = (figure: keyof Sample) => median(samples.get(name)!.map((sample) => sample[figure]));
    return [name, { rate: of('rate'), p50Ms: of('p50Ms'), p99Ms: of('p99Ms') }];
  });
  return Object.fromEntries(medians) as Record<Name, Sample>;
}
