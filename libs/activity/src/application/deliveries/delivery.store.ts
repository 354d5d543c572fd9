import type { Id, Page, PageRequest } from '@adtill/kernel';
import type { Delivery, DeliveryStatus } from '../../domain/delivery';

/** The delivery log, whose pending deliveries are the queue. */
export abstract class DeliveryStore {
  /** Leaves out a delivery whose event was queued for its webhook before. */
  abstract enqueue(deliveries: readonly Delivery[]): Promise<void>;
  /** The enabled webhooks that have a delivery due. */
  abstract waitingWebhooks(now: Date): Promise<Id[]>;
  /** Takes due deliveries. Unless they are settled, they come due again at `until`. */
  abstract claim(webhookId: Id, limit: number, now: Date, until: Date): Promise<Delivery[]>;
  /** Null if it has been settled for good, or removed. */
  abstract lockPending(id: Id): Promise<Delivery | null>;
  /** Saves it, which ends the claim. */
  abstract settle(delivery: Delivery): Promise<void>;
  /** Throws `NotFoundError`. */
  abstract get(webhookId: Id, id: Id): Promise<Delivery>;
  abstract list(
    webhookId: Id,
    status: DeliveryStatus | null,
    page: PageRequest<Id>,
  ): Promise<Page<Delivery>>;
  /** Gives how many it removed. */
  abstract forgetFinishedBefore(instant: Date, limit: number): Promise<number>;
}
