import type { Id } from '@adtill/kernel';
import type { WriteBack, WriteOff } from '../domain/write-off';

export abstract class WriteOffStore {
  abstract add(writeOff: WriteOff): Promise<void>;
  abstract addWriteBack(writeBack: WriteBack): Promise<void>;
  abstract findByReference(advertiserId: Id, reference: string): Promise<WriteOff | null>;
  abstract hasAny(advertiserId: Id): Promise<boolean>;
  /** Oldest first, with those of the invoices that it replaced or was replaced by. */
  abstract ofInvoice(advertiserId: Id, invoiceId: Id): Promise<WriteOff[]>;
}
