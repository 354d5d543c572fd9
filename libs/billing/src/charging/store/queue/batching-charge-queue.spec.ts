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
]);

const eventsOf = (campaignId: string, count: number) => Array(count).fill({ campaignId });
const settle = async () => {
  await tick();
  await tick();
};

function setUp(ownersOf = async () => OWNERS) {
  const batches: { resolve: (answers: unknown) => void; reject: (error: unknown) => void }[] = [];
  const held = new HeldAnswers();
  const telemetry = new ChargeTelemetry(NO_TRACER, NO_METER);
  const lanes = new ChargeLanes(
    { run: () => new Promise((resolve, reject) => batches.push({ resolve, reject })) } as any,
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

it('holds a batch’s answers until the next batch is with the database, or none is left', async () => {
  jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick'] });
  const { batches, held, charge } = setUp();
  const answered: unknown[] = [];
  for (const campaignId of ['a', 'b']) {
    void charge(eventsOf(campaignId, 1)).then((results) => answered.push(...results));
    await settle();
  }

  batches[0]!.resolve([['first']]);
  await settle();
  expect(answered).toEqual([]);
  held.release();
  await settle();
  expect(answered).toEqual(['first']);

  batches[1]!.resolve([['second']]);
  await settle();
  expect(answered).toEqual(['first', 'second']);
  jest.useRealTimers();
});
