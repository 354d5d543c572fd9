import { compareIds, isRefusal, type AppError, type Id } from '@adtill/kernel';

export interface BatchItem<Result> {
  /** Whose billing lock the item will take; null if there is none that others could hold. */
  readonly advertiserId: Id | null;
  /** Must make a savepoint, so that a refusal undoes this item alone. */
  readonly run: () => Promise<Result>;
}

/**
 * Runs the items in advertiser order and answers in the order given. If catalog's locks are taken
 * beforehand, two batches cannot deadlock.
 */
export async function runBatch<Result>(
  items: readonly BatchItem<Result>[],
): Promise<(Result | AppError)[]> {
  const inLockOrder = [...items.entries()].sort(
    ([, { advertiserId: a }], [, { advertiserId: b }]) =>
      a && b ? compareIds(a, b) : Number(!a) - Number(!b),
  );
  const results = new Array<Result | AppError>(items.length);
  for (const [place, { run }] of inLockOrder) {
    try {
      results[place] = await run();
    } catch (error) {
      // Anything else may be retried, or is a fault, and so fails the whole batch.
      if (!isRefusal(error)) throw error;
      results[place] = error;
    }
  }
  return results;
}
