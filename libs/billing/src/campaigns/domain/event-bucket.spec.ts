import fc from 'fast-check';
import { withEvent, type EventBucket } from './event-bucket';

const DAY = 86_400_000;

function bucketsAfter(steps: number[]) {
  let bucket: EventBucket | null = null;
  let now = 0;
  return steps.map((step) => (bucket = withEvent(bucket, new Date((now += step)))));
}

it('fills a bucket with 32 events, and keeps those of one moment together', () => {
  const starts = (steps: number[]) => bucketsAfter(steps).map(({ start }) => start.getTime());
  expect(starts(Array(34).fill(1))).toEqual([...Array(32).fill(1), 33, 33]);
  expect(starts([...Array(50).fill(0), 1])).toEqual([...Array(50).fill(0), 1]);
});

it('ends a bucket after 10,000 events while the clock is behind', () => {
  const buckets = bucketsAfter([DAY, -DAY, ...Array(24_998).fill(1)]);
  const sizes = new Map(buckets.map(({ start, events }) => [+start - DAY, events]));
  expect([...sizes]).toEqual([
    [0, 10_000],
    [1, 10_000],
    [2, 5_000],
  ]);
});

it('never lets buckets overlap or last a day, however the clock moves', () => {
  const steps = fc.array(fc.constantFrom(0, 0, 1, 1, 1, 900, -2, DAY - 1, -30 * DAY, 30 * DAY), {
    maxLength: 200,
    size: 'max',
  });
  fc.assert(
    fc.property(steps, (each) => {
      bucketsAfter(each).forEach(({ start, lastRecordedAt }, place, all) => {
        const before = all[place - 1];
        expect(+lastRecordedAt - +start).toBeLessThan(DAY);
        expect(+lastRecordedAt).toBeGreaterThanOrEqual(+(before?.lastRecordedAt ?? start));
        if (!before || +before.start === +start) return;
        expect(+start).toBeGreaterThan(+before.lastRecordedAt);
      });
    }),
    { seed: 1, numRuns: 50 },
  );
});
