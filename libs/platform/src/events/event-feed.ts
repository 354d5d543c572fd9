import type { Id, IntegrationEvent } from '@adtill/kernel';
import type { PortShape } from '../peers/port-shape';

/** How subscribers get one context's events, in this process or from another service. */
export abstract class EventFeed {
  /** From now on, events with these actions wait for the subscriber. Null means all actions. */
  abstract subscribe(subscriber: string, actions: readonly string[] | null): Promise<void>;
  /** The oldest that wait. There is no cursor, so an event that commits late cannot be skipped. */
  abstract readEvents(subscriber: string, limit: number): Promise<IntegrationEvent[]>;
  abstract acknowledgeEvents(subscriber: string, ids: readonly Id[]): Promise<void>;
  abstract postponeEvents(subscriber: string, ids: readonly Id[], delayMs: number): Promise<void>;
}

export function eventFeedShape(context: string): PortShape<EventFeed> {
  return {
    context,
    token: EventFeed,
    methods: {
      subscribe: 'write',
      readEvents: 'read',
      acknowledgeEvents: 'write',
      postponeEvents: 'write',
    },
  };
}
