import type { Id } from '@adtill/kernel';
import type { Receipt, ReceiptFilter } from '../../catalog-sync.port';

/** Holds each subject's latest receipt. */
export abstract class ReceiptStore {
  /**
   * Call it in the transaction of the write. It refuses if a subject has a later receipt, so that a
   * call which was delayed cannot undo one that has been confirmed since.
   */
  abstract keep(receipts?: readonly Receipt[]): Promise<void>;
  abstract listOpen(filter: ReceiptFilter): Promise<Receipt[]>;
  abstract settle(ids: readonly Id[]): Promise<void>;
}
