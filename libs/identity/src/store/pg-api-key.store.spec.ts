import { setTimeout as sleep } from 'node:timers/promises';
import { PgApiKeyStore } from './pg-api-key.store';

const KEY = { role: 'ingest' };
let nowMs: number;
let reads: ((key: object | null) => void)[];
let store: PgApiKeyStore;

beforeEach(() => {
  nowMs = 1;
  jest.spyOn(performance, 'now').mockImplementation(() => nowMs);
  reads = [];
  const findOneBy = () => new Promise((answer) => reads.push(answer));
  store = new PgApiKeyStore({ repository: () => ({ findOneBy }) } as any);
});
afterEach(() => jest.restoreAllMocks());

/** The cache itself remembers the time for a millisecond. */
async function pass(ms: number) {
  await sleep(0);
  nowMs += ms;
  await sleep(3);
}

function findAnswering(key: object | null) {
  const found = store.findByHash('hash');
  reads.shift()!(key);
  return found;
}

it('reads a busy key again once, and no request waits for that', async () => {
  await findAnswering(KEY);
  await pass(3_000);
  expect([await store.findByHash('hash'), await store.findByHash('hash')]).toEqual([KEY, KEY]);
  expect(reads).toHaveLength(1);
  reads.shift()!(KEY);
  await pass(1_500);
  expect(await store.findByHash('hash')).toBe(KEY);
  expect(reads).toHaveLength(0);
});

it('takes a key for no longer than four seconds after it was last read', async () => {
  await findAnswering(KEY);
  await pass(3_000);
  await findAnswering(null);
  await pass(1_001);
  expect(await findAnswering(null)).toBeNull();
});

it('keeps nothing of a read that began before a revocation', async () => {
  const early = store.findByHash('hash');
  store.forgetCached();
  reads.shift()!(KEY);
  await early;
  expect(await findAnswering(null)).toBeNull();
});
