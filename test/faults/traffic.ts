import { setTimeout as sleep } from 'node:timers/promises';
import type { Deployment } from './deployment';
import { Random } from './random';

const PATIENCE_MS = 60_000;

export interface World {
  advertisers: string[];
  campaigns: string[];
  /** Campaigns with years of history to invoice, and room in their budgets and funds. */
  invoiced: { advertiser: string; campaign: string }[];
  /** A campaign with so many events that a reversal takes several steps. */
  longPeriod: { advertiser: string; campaign: string };
  /** A campaign for tracking links, with room in its budget and funds. */
  linked: string;
  /** Likewise, at 5 for each conversion. */
  converting: string;
  /** Advertisers that pay by card. The campaign is that of the one with automatic top-up. */
  cardHolders: { payer: string; toppedUp: string; campaign: string };
  stripe: Deployment['stripe'];
  serverUrl: (server: number) => string;
  sql: Deployment['sql'];
}

/** Sends a request until it gets an answer other than 503. Any but the `expected` ones throws. */
type Call = (
  method: string,
  path: string,
  body?: unknown,
  expected?: number[],
) => Promise<{ status: number; body: any }>;

/** A kind of client, which remembers what it was told. */
export interface ClientKind {
  /** How many run side by side. */
  copies: number;
  act(call: Call, random: Random): Promise<void>;
  /** Whether too little has happened so far for `check` to prove anything. */
  needsMore?(): Promise<boolean>;
  /** Once all is quiet, asserts that the database holds what was answered. */
  check(): Promise<void>;
}

/** Runs the clients until `stop`, which lets each finish what it began. */
export function startTraffic(
  deployment: Deployment,
  kinds: Record<string, ClientKind>,
  seed: string,
) {
  const counts = { answered: 0, unavailable: 0, unanswered: 0 };
  const surprises: string[] = [];
  let isRunning = true;

  const caller =
    (random: Random): Call =>
    async (method, path, body, expected = [200]) => {
      for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline;) {
        const api = deployment.api(random.between(0, 1));
        const answer = await api.request(method, path, body).catch(() => undefined);
        if (answer && expected.includes(answer.status)) {
          counts.answered++;
          return answer;
        }
        if (answer && !(answer.status === 503 && answer.headers.has('retry-after')))
          throw new Error(`${method} ${path} gave ${answer.status} ${answer.body.code}`);
        counts[answer ? 'unavailable' : 'unanswered']++;
        // Sooner than Retry-After asks, so that a repeat can race its first attempt.
        await sleep(random.between(5, 100));
      }
      throw new Error(`${method} ${path} never got through`);
    };

  async function run(kind: ClientKind, name: string) {
    const random = new Random(`${seed}:${name}`);
    const call = caller(new Random(`${seed}:${name}:retries`));
    while (isRunning) {
      await kind.act(call, random).catch((error: Error) => surprises.push(error.message));
      await sleep(random.between(0, 40));
    }
  }

  const clients = Object.entries(kinds).flatMap(([name, kind]) =>
    Array.from({ length: kind.copies }, (_, copy) => run(kind, `${name}:${copy}`)),
  );
  const stop = async () => {
    isRunning = false;
    await Promise.all(clients);
  };
  return { counts, surprises, stop };
}
