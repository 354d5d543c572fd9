import type { Id, Page, PageRequest } from '@adtill/kernel';
import type { Webhook } from '../../domain/webhook';

export abstract class WebhookStore {
  /** Keeps others from adding or removing one until the transaction ends. */
  abstract lockAndCount(): Promise<number>;
  abstract add(webhook: Webhook): Promise<void>;
  abstract update(webhook: Webhook): Promise<void>;
  /** Its deliveries go with it. */
  abstract remove(id: Id): Promise<void>;
  /** Throws `NotFoundError`, as `lock` does. */
  abstract get(id: Id): Promise<Webhook>;
  abstract lock(id: Id): Promise<Webhook>;
  /** None of them can be removed until the transaction ends. */
  abstract holdEnabled(): Promise<Webhook[]>;
  abstract list(page: PageRequest<Id>): Promise<Page<Webhook>>;
}
