import type { Day, Id, Month } from '@adtill/kernel';
import type { Charge } from '../../charging/domain/charge';

/** An advertiser's events of one month that are invoiced through `invoicedThrough`, but for returnable ones. */
export interface OldMonth {
  readonly advertiserId: Id;
  readonly month: Month;
  readonly invoicedThrough: Month;
  /** Those that have such events left, in order. */
  readonly campaignIds: readonly Id[];
  /** Where to go on in the first of them, so that no read passes over what was deleted. */
  readonly from: { readonly day: Day; readonly bucketStart: Date } | null;
}

/** Events that are left in the months that were to be archived. */
export interface LeftEvents {
  readonly inOpenMonths: number;
  readonly late: number;
  /** Invoiced conversions of purchases. A return needs its event to give the money back. */
  readonly returnable: number;
  readonly archivable: number;
}

export abstract class OldEventStore {
  /** Deleted ones too. */
  abstract listAdvertisers(): Promise<Id[]>;
  /** The first month in the span that has such events. */
  abstract findMonth(
    advertiserId: Id,
    span: { readonly after: Month | null; readonly through: Month },
    invoicedThrough: Month,
  ): Promise<OldMonth | null>;
  /** Always in the same order. `rest` is null if there are no more. */
  abstract read(
    old: OldMonth,
    limit: number,
  ): Promise<{ charges: Charge[]; rest: OldMonth | null }>;
  /** The reversal of each event that has one. */
  abstract findReversals(advertiserId: Id, eventIds: readonly string[]): Promise<Map<string, Id>>;
  /** Keeps what `adtill verify` needs of these events. */
  abstract keepSums(advertiserId: Id, eventIds: readonly string[]): Promise<void>;
  /** With their marks of reversal. Under the account's lock. */
  abstract delete(advertiserId: Id, eventIds: readonly string[]): Promise<void>;
  abstract countLeft(
    advertiserId: Id,
    through: Month,
    closedThrough: Month | null,
  ): Promise<LeftEvents>;
  /** Lets new events have the room of the deleted ones now, and not only after the next autovacuum. */
  abstract freeSpace(): Promise<void>;
}
