import type { Day, Id, Page, PageRequest, Period } from '@adtill/kernel';
import type { Counts, DayCounts } from '../domain/statistics';

export interface StatisticsFilter extends Period {
  readonly advertiserId: Id;
  readonly campaignId: Id;
}

export type ItemCounts = Counts & { readonly item: string };

export abstract class StatisticsStore {
  /** Adds to what is stored. */
  abstract add(rows: readonly DayCounts[]): Promise<void>;
  /** Leaves out items that have no counts. */
  abstract find(filter: StatisticsFilter, items: readonly string[]): Promise<ItemCounts[]>;
  abstract list(filter: StatisticsFilter, page: PageRequest<string>): Promise<Page<ItemCounts>>;
  /** Removes a part of the days before `day`, and says whether there may be more. */
  abstract removeSomeBefore(day: Day): Promise<boolean>;
}
