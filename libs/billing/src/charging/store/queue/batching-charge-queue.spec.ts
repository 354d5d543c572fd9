import { setImmediate as tick } from 'node:timers/promises';
import { UnavailableError } from '@adtill/kernel';
import { NO_METER, NO_TRACER } from '@adtill/platform';
import { BatchingChargeQueue } from './batching-charge-queue';
import { ChargeLanes } from './charge-lanes';
import { ChargeTelemetry } from './charge-telemetry';
import { HeldAnswers } from './held-answers';

const SENDER = { actor: 'link', refuse: [] } as const;
const FULL = 50_000;
const OWNERS = new Map([
  ['a', 'advertiser-a'],
  ['b', 'advertiser-b'],
  ['other half', 'advertiser-0'],
]);

const eventsOf = (campaignId: string, count: number) => Array(count).fill({ campaignId });
const settle = async () => {
  await tick();
  await tick();
};

function setUp(ownersOf = async () => OWNERS) {
  const batches: {
    jobs: unknown[];
    resolve: (answers: unknown) => void;
    reject: (error: unknown) => void;
  }[] = [];
  const held = new HeldAnswers();
  const telemetry = new ChargeTelemetry(NO_TRACER, NO_METER);
  const lanes = new ChargeLanes(
    {
      run: (jobs: unknown[]) =>
        new Promise((resolve, reject) => batches.push({ jobs, resolve, reject })),
    } as any,
    held,
    telemetry,
    { detached: (work: () => unknown) => work() } as any,
    { now: () => new Date(0) },
  );
  const queue = new BatchingChargeQueue({ ownersOf } as any, lanes, telemetry);
  return { batches, held, charge: (events: any[]) => queue.charge(events, SENDER) };
}

it('refuses a request at once, but keeps its room until all its groups are done', async () => {
  const { batches, charge } = setUp();
  // Each is too large to share a batch with the other.
  const request = charge([...eventsOf('a', FULL / 2), ...eventsOf('b', FULL / 2)]);
  await settle();

  batches[0]!.reject(new UnavailableError('contention', 'In the way'));
  await expect(request).rejects.toMatchObject({ code: 'contention' });
  await settle();
  await expect(charge(eventsOf('unknown', 1))).rejects.toMatchObject({ code: 'busy' });

  batches[1]!.resolve([[]]);
  await settle();
  await expect(charge(eventsOf('unknown', FULL))).resolves.toHaveLength(FULL);
});

it('counts a request against its room while its advertisers are still being looked up', async () => {
  const { charge } = setUp(() => new Promise(() => {}));
  void charge(eventsOf('a', FULL));
  await expect(charge(eventsOf('a', 1))).rejects.toMatchObject({ code: 'busy' });
});

it('holds a large batch’s answers until the next batch is with the database, or none is left', async () => {
  jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick'] });
  const { batches, held, charge } = setUp();
  const answered: unknown[] = [];
  for (const campaignId of ['a', 'b']) {
    void charge(eventsOf(campaignId, 200)).then(([first]) => answered.push(first));
    await settle();
  }

  batches[0]!.resolve([Array(200).fill('first')]);
  await settle();
  expect(answered).toEqual([]);
  held.release();
  await settle();
  expect(answered).toEqual(['first']);

  batches[1]!.resolve([Array(200).fill('second')]);
  await settle();
  expect(answered).toEqual(['first', 'second']);
  jest.useRealTimers();
});

it('answers a small batch without waiting for the next one’s write', async () => {
  jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick'] });
  const { batches, charge } = setUp();
  const first = charge(eventsOf('a', 1));
  await settle();
  void charge(eventsOf('b', 1));
  await settle();
  batches[0]!.resolve([['first']]);
  await expect(first).resolves.toEqual(['first']);
  expect(batches).toHaveLength(2);
  jest.useRealTimers();
});

it('charges a few events of both halves of the advertisers as one batch', async () => {
  const { batches, charge } = setUp();
  for (const campaignId of ['a', 'other half', 'b']) {
    void charge(eventsOf(campaignId, 1));
    await settle();
  }
  expect(batches).toHaveLength(1);

  batches[0]!.resolve([['first']]);
  await settle();
  expect(batches.map(({ jobs }) => jobs.length)).toEqual([1, 2]);
});

it.each([
  [1_000, 1],
  [1, 1_000],
])('does not let a batch of %i events hold up %i of the other half', async (first, second) => {
  const { batches, charge } = setUp();
  void charge(eventsOf('a', first));
  await settle();
  void charge(eventsOf('other half', second));
  await settle();
  expect(batches).toHaveLength(2);
});
