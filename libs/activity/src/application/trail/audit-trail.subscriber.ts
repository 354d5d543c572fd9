import type { IntegrationEvent } from '@adtill/kernel';
import { Subscribe, type Subscriber } from '@adtill/platform';
import { TrailStore } from './trail.store';

@Subscribe({ name: 'audit-trail', to: 'all' })
export class AuditTrailSubscriber implements Subscriber {
  constructor(private readonly trail: TrailStore) {}

  handle(events: readonly IntegrationEvent[]): Promise<void> {
    return this.trail.addNew(events);
  }
}
