import type { Id } from '@adtill/kernel';

export interface ChangedIds {
  readonly advertiserIds: readonly Id[];
  readonly campaignIds: readonly Id[];
}

/** Finds the accounts and campaigns that were written to, at no cost to the writer. */
export abstract class ChangeFeed {
  /**
   * All that was committed since `position`, however long ago its transaction began. `changed` is
   * null if that cannot be told, as at the first call or after a failover.
   */
  abstract since(
    position: string | null,
  ): Promise<{ position: string; changed: ChangedIds | null }>;

  abstract timeZones(): Promise<string[]>;

  /** The accounts in these zones, or in all, and their campaigns that are not archived or deleted. */
  abstract listLive(timeZones: readonly string[] | null): Promise<ChangedIds>;
}
