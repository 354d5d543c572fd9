import type { ReceiptFilter, WriteOptions } from '@adtill/billing';
import type { Author, Id } from '@adtill/kernel';
import type { Subject, SubjectKind } from '../../application/billing-sync';
import type { Advertiser } from '../../domain/advertiser';
import type { Campaign } from '../../domain/campaign';

/** What a receipt says: billing has committed this write, and catalog may or may not have. */
export type CommittedWrite =
  | ({ readonly kind: 'advertiser' } & WriteTo<Advertiser>)
  | ({ readonly kind: 'campaign' } & WriteTo<Campaign>);

export interface WriteTo<T> {
  readonly receiptId: Id;
  readonly subjectId: Id;
  /** The subject as the write left it; null if it was deleted. */
  readonly after: T | null;
  readonly by: Author;
}

/** Whether catalog, which holds `present`, lacks this write. */
export function isMissed({ after }: CommittedWrite, present: Subject | null): boolean {
  return after ? after.version > (present?.version ?? 0) : present !== null;
}

export abstract class Receipts {
  /** Calls `send` with a receipt for the subject as the ambient transaction has it. */
  abstract sendWithReceipt<T>(
    kind: SubjectKind,
    subjectId: Id,
    send: (options: WriteOptions) => Promise<T>,
    options: WriteOptions,
  ): Promise<T>;
  /** Starts the ambient transaction again, unless it is among those that may wait in full for a lock. */
  abstract requireFullWait(): void;
  /** The latest unsettled write to each subject, in the order of the receipts' ids. */
  abstract listOpen(filter: ReceiptFilter): Promise<CommittedWrite[]>;
  abstract settle(receiptIds: readonly Id[]): Promise<void>;
  /** Whether a transaction that has told billing of this subject is still open. */
  abstract isInFlight(subjectId: Id): Promise<boolean>;
}
