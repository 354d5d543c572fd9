import type { EventOf, EventType } from '@adtill/kernel';
import { DiscoveryService } from '@nestjs/core';

interface Subscription {
  /** Publishers keep the subscriber's events under this name, so it must never change. */
  readonly name: string;
  readonly to: readonly EventType[] | 'all';
}

/** Marks a provider as a `Subscriber`. It gets the events that are published from its first start on. */
export const Subscribe = DiscoveryService.createDecorator<Subscription>();

export interface Subscriber<Type extends EventType = EventType> {
  /**
   * Gets some events of one context, oldest first. If it throws, they come again. They may also come
   * twice, even on two instances at once, so it must recognise an event by its `id`.
   */
  handle(events: readonly EventOf<Type>[]): Promise<void>;
}
