import { mapInSlices } from './slices';

it('maps a long list in order, and lets other work run before it ends', async () => {
  const items = Array.from({ length: 1_000 }, (_, n) => n);
  let hasRun = false;
  setImmediate(() => (hasRun = true));
  const results = await mapInSlices(items, (item, place) => ({ sum: item + place, hasRun }));
  expect(results.map(({ sum }) => sum)).toEqual(items.map((n) => 2 * n));
  expect([results[0].hasRun, results[999].hasRun]).toEqual([false, true]);
});
