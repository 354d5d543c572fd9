import type { Day, Id, Page, PageRequest, Period } from '@adtill/kernel';
import type { Counts, DayCounts } from '../domain/statistics';

export interface StatisticsFilter extends Period {
  readonly advertiserId: Id;
  readonly campaignId: Id;
}

export type ItemCounts = Counts & { readonly item: string };

/** One recorder's writes are numbered from 1, and each waits for the one before. */
export interface StatisticsWrite {
  readonly writerId: Id;
  readonly number: number;
  readonly counts: readonly DayCounts[];
}

export abstract class StatisticsStore {
  /** Adds to what is stored, unless this write has been added already. */
  abstract add(write: StatisticsWrite): Promise<void>;
  /** Leaves out items that have no counts. */
  abstract find(filter: StatisticsFilter, items: readonly string[]): Promise<ItemCounts[]>;
  abstract list(filter: StatisticsFilter, page: PageRequest<string>): Promise<Page<ItemCounts>>;
  /** Removes a part of the days before `day`, and says whether there may be more. */
  abstract removeSomeBefore(day: Day): Promise<boolean>;
}
