import { setImmediate } from 'node:timers/promises';
import { KeyedMutex, type MutexLimits } from './keyed-mutex';

function startMutex(limits: Partial<MutexLimits> = {}) {
  const mutex = new KeyedMutex({ maxWaiting: 2, maxWaitMs: 60_000, ...limits });
  const started: string[] = [];
  /** The key is the name's first letter. The work runs until `finish`. */
  const take = (name: string, hangUp?: AbortSignal) => {
    let finish = () => {};
    const finished = new Promise<void>((resolve) => (finish = resolve));
    const work = () => (started.push(name), finished.then(() => 'done'));
    const request = { key: name[0]!, busyMessage: `${name} is refused`, hangUp };
    const outcome = mutex.take(request, work).catch((error) => error.message);
    return { outcome, finish: () => (finish(), setImmediate()) };
  };
  return { take, started };
}

it('runs a few of each key in order, and refuses past the queue with the caller’s message', async () => {
  const { take, started } = startMutex({ maxRunning: 2 });
  const all = ['a1', 'a2', 'a3', 'a4', 'a5', 'b1'].map((name) => take(name));
  expect(await all[4]!.outcome).toBe('a5 is refused');
  expect(started).toEqual(['a1', 'a2', 'b1']);
  await all[1]!.finish();
  expect(started).toEqual(['a1', 'a2', 'b1', 'a3']);
  for (const { finish } of all) await finish();
  expect(started).toEqual(['a1', 'a2', 'b1', 'a3', 'a4']);
});

it('frees the place of one that hangs up, and never starts its work', async () => {
  const { take, started } = startMutex({ maxWaiting: 1 });
  const hangUp = new AbortController();
  const [first, left] = [take('a1'), take('a2', hangUp.signal)];
  hangUp.abort(new Error('gone'));
  expect(await left.outcome).toBe('gone');
  take('a3');
  await first.finish();
  expect(started).toEqual(['a1', 'a3']);
});

it('refuses one that has waited too long, and goes on', async () => {
  const { take, started } = startMutex({ maxWaitMs: 1 });
  const first = take('a1');
  expect(await take('a2').outcome).toBe('a2 is refused');
  await first.finish();
  take('a3');
  expect(started).toEqual(['a1', 'a3']);
});
