import { followChanges, queryClient } from '../../apps/console/src/api/query-client';

beforeAll(() => jest.useFakeTimers());
afterAll(() => jest.useRealTimers());

it.each([
  [50, 10_000],
  [1_500, 10_000],
  [4_000, 100_000],
  [60_000, 300_000],
])('after a read of %i ms, the next one comes in %i ms', async (tookMs, restMs) => {
  const queryKey = ['report', tookMs];
  await queryClient.fetchQuery({
    queryKey,
    gcTime: Infinity,
    queryFn: () => {
      jest.advanceTimersByTime(tookMs);
      return [];
    },
  });
  expect(followChanges(queryClient.getQueryCache().find({ queryKey })!)).toBe(restMs);
});
