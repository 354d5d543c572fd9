import type { Id, Page, PageRequest } from '@adtill/kernel';
import type { Payment } from '../../domain/accounts/payment';

export abstract class PaymentStore {
  abstract add(payment: Payment): Promise<void>;
  abstract findByReference(advertiserId: Id, reference: string): Promise<Payment | null>;
  abstract list(advertiserId: Id, page: PageRequest<Id>): Promise<Page<Payment>>;
}
