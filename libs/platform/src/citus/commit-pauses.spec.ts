import { CommitPauses } from './commit-pauses';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

it('lets commits run for four times as long as each pause, also one that failed, but a second at most', async () => {
  const pauses = new CommitPauses();
  const beginMs = performance.now();
  const starts: number[] = [];
  const results = Promise.allSettled(
    [10, 20, 500, 10].map((ms) =>
      pauses.run(async () => {
        starts.push(performance.now() - beginMs);
        await new Promise((resolve) => setTimeout(resolve, ms));
        if (ms === 20) throw new Error('lock timeout');
      }),
    ),
  );
  await jest.runAllTimersAsync();
  expect(starts).toEqual([0, 50, 150, 1_650]);
  expect((await results).map(({ status }) => status === 'rejected')).toEqual([
    false,
    true,
    false,
    false,
  ]);
});
