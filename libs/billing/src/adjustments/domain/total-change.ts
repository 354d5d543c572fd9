import type { Batches } from '@adtill/kernel';
import { addTo, type DailyTotal } from '../../charging/domain/totals';

/** What a reversal adds to one daily total, so most of its figures are negative. */
export interface TotalChange extends DailyTotal {
  eventCount: number;
}

/** Gives one change for each daily total. */
export async function sumChanges(batches: Batches<TotalChange>): Promise<TotalChange[]> {
  const sums = new Map<string, TotalChange>();
  for await (const changes of batches) {
    for (const change of changes) {
      const key = change.campaignId + change.day + change.billingMonth;
      const sum = sums.get(key);
      if (sum) {
        addTo(sum.figures, change.figures);
        sum.eventCount += change.eventCount;
      } else sums.set(key, change);
    }
  }
  return [...sums.values()];
}
