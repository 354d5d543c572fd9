/** A stream of items, for lists that are too long to hold in memory. Nothing is read until the first batch is asked for. */
export type Batches<Item> = AsyncIterable<readonly Item[]>;

export async function* mapBatches<In, Out>(
  batches: Batches<In>,
  map: (item: In) => Out,
): Batches<Out> {
  for await (const batch of batches) yield batch.map(map);
}

export async function* flatMapBatches<In, Out>(
  batches: Batches<In>,
  map: (item: In) => readonly Out[],
): Batches<Out> {
  for await (const batch of batches) yield batch.flatMap(map);
}
