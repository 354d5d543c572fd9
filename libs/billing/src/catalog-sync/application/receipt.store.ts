import type { Id } from '@adtill/kernel';
import type { Receipt, ReceiptFilter } from '../../billing.port';

/** Holds each subject's latest receipt. */
export abstract class ReceiptStore {
  /** False, and nothing is kept, if the subject has a later one. */
  abstract keep(receipt: Receipt): Promise<boolean>;
  abstract listOpen(filter: ReceiptFilter): Promise<Receipt[]>;
  abstract settle(ids: readonly Id[]): Promise<void>;
}
