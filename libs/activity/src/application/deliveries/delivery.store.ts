import type { Id, Page, PageRequest } from '@adtill/kernel';
import type { Delivery, DeliveryStatus } from '../../domain/delivery';

/** The delivery log, and the queue that says when each pending delivery is due. */
export abstract class DeliveryStore {
  /** Leaves out a delivery whose event was queued for its webhook before. */
  abstract enqueue(deliveries: readonly Delivery[]): Promise<void>;
  /** The enabled webhooks that have a pending delivery. */
  abstract waitingWebhooks(): Promise<Id[]>;
  /** Takes due deliveries. Nobody else gets them until they are settled or the claim lapses. */
  abstract claim(webhookId: Id, limit: number): Promise<Delivery[]>;
  abstract releaseLapsedClaims(): Promise<void>;
  /** Null if it has been settled for good, or removed. */
  abstract lockPending(id: Id): Promise<Delivery | null>;
  /** Ends the claim. A delivery that is still pending comes due again after a longer wait. */
  abstract settle(delivery: Delivery): Promise<void>;
  /** Throws `NotFoundError`. */
  abstract get(webhookId: Id, id: Id): Promise<Delivery>;
  abstract list(
    webhookId: Id,
    status: DeliveryStatus | null,
    page: PageRequest<Id>,
  ): Promise<Page<Delivery>>;
  abstract forgetFinishedBefore(instant: Date): Promise<void>;
}
