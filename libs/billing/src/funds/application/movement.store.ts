import type { Id, Page, PageRequest } from '@adtill/kernel';
import type { Movement, MovementKind } from '../../ledger/domain/movement';
import type {
  CardMovement,
  PaymentFilter,
  RecordedPayment,
  RefundAndWriteOffCounts,
} from '../../payments.port';

export interface MovementFilter {
  readonly kind: MovementKind;
  readonly reference: string | null;
}

export abstract class MovementStore {
  abstract add(movement: Movement): Promise<void>;
  abstract find(advertiserId: Id, kind: MovementKind, id: Id): Promise<Movement | null>;
  /** Movements that share a reference come oldest first. */
  abstract findByReferences(
    advertiserId: Id,
    kind: MovementKind,
    references: readonly string[],
  ): Promise<Movement[]>;
  abstract findReplacements(advertiserId: Id, paymentIds: readonly Id[]): Promise<Movement[]>;
  /** The card adjustments of these payments, oldest first. */
  abstract findAdjustments(advertiserId: Id, paymentIds: readonly Id[]): Promise<Movement[]>;
  abstract hasCardPayments(advertiserId: Id): Promise<boolean>;
  /** Of all advertisers, in id order. */
  abstract listPayments(filter: PaymentFilter): Promise<RecordedPayment[]>;
  abstract listCardMovements(after: Id | null, limit: number): Promise<CardMovement[]>;
  abstract countRefundsAndWriteOffs(
    advertiserIds: readonly Id[],
  ): Promise<RefundAndWriteOffCounts[]>;
  abstract existFor(campaignId: Id): Promise<boolean>;
  abstract list(
    advertiserId: Id,
    filter: MovementFilter,
    page: PageRequest<Id>,
  ): Promise<Page<Movement>>;
}
