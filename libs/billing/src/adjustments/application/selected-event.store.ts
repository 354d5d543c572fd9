import type { Batches, Id } from '@adtill/kernel';
import type { Account } from '../../ledger/domain/account';
import type { Found } from '../domain/steps';
import type { TotalChange } from '../domain/total-change';
import type { UnfinishedReversal } from '../domain/unfinished-reversal';

/** The events that a reversal selects, and their totals. Its writes need the account's lock. */
export abstract class SelectedEventStore {
  abstract unknownEvents(advertiserId: Id, eventIds: readonly string[]): Promise<string[]>;
  /** No event that the campaign has now was recorded later. Null if it has had none. */
  abstract lastRecordedAt(advertiserId: Id, campaignId: Id): Promise<Date | null>;
  /** Reads a period about `size` events at a time, from the reversal's position on. */
  abstract find(reversal: UnfinishedReversal, size: number): AsyncIterable<Found>;
  /** What marking all its events would change. It reads a period as `find` does. */
  abstract previewChanges(reversal: UnfinishedReversal, size: number): Batches<TotalChange>;
  /**
   * Marks those that no reversal has marked, and takes them out of the item totals, which can be as
   * many as the events. Gives the changes to the daily totals.
   */
  abstract mark(reversal: UnfinishedReversal, eventIds: readonly string[]): Promise<TotalChange[]>;
  /** Adds a step's changes to those that `markedChanges` gives. */
  abstract keepChanges(
    reversal: UnfinishedReversal,
    changes: readonly TotalChange[],
  ): Promise<void>;
  abstract markedChanges(reversal: UnfinishedReversal): Promise<TotalChange[]>;
  abstract countMarked(reversal: UnfinishedReversal): Promise<number>;
  /** Adds them to the daily totals, to the currency's, and to the campaigns' spend. */
  abstract applyChanges(account: Account, changes: readonly TotalChange[]): Promise<void>;
  /** For reading without the account's lock: a Citus worker may yet have to commit a confirmed change. */
  abstract awaitCommits(advertiserId: Id): Promise<void>;
}
