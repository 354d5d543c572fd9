const ITEMS_PER_SLICE = 250;

/** Like `map`, but other requests are served between slices, so that a long list holds up no auction. */
export async function mapInSlices<Item, Result>(
  items: Iterable<Item>,
  map: (item: Item, place: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(map(item, results.length));
    if (results.length % ITEMS_PER_SLICE === 0)
      await new Promise((resolve) => setImmediate(resolve));
  }
  return results;
}

export async function forEachInSlices<Item>(
  items: Iterable<Item>,
  visit: (item: Item) => void,
): Promise<void> {
  await mapInSlices(items, visit);
}
