import { Injectable } from '@nestjs/common';
import { CampaignStore } from '../../../campaigns/application/campaign.store';
import { ChargeQueue } from '../../application/charge-queue';
import type { EventResult, IncomingEvent } from '../../domain/charge';
import type { Sender } from '../../domain/charge-session';
import { campaignIdsOf, GroupedEvents } from '../../domain/grouped-events';
import { busy, ChargeLanes } from './charge-lanes';
import { ChargeTelemetry } from './charge-telemetry';

/** A request weighs as much as its events, but even a small one holds a socket and its buffers. */
const MIN_REQUEST_WEIGHT = 20;
const MAX_WEIGHT = 50_000;

/** Admits a request if there is room, and divides it by advertiser for `ChargeLanes`. */
@Injectable()
export class BatchingChargeQueue implements ChargeQueue {
  private weight = 0;

  constructor(
    private readonly campaigns: CampaignStore,
    private readonly lanes: ChargeLanes,
    private readonly telemetry: ChargeTelemetry,
  ) {}

  async charge(events: readonly IncomingEvent[], sender: Sender): Promise<EventResult[]> {
    const weight = Math.max(events.length, MIN_REQUEST_WEIGHT);
    if (this.weight + weight > MAX_WEIGHT) throw busy('Too many events are waiting');
    this.weight += weight;
    this.telemetry.unansweredEvents += events.length;
    let answers: Promise<EventResult[]>[] = [];
    try {
      const owners = await this.campaigns.ownersOf(campaignIdsOf(events));
      const grouped = new GroupedEvents(events, owners);
      answers = this.lanes.add(grouped.groups, sender, weight);
      const results = grouped.resultsInOrder(await Promise.all(answers));
      this.telemetry.countRejected(results);
      this.weight -= weight;
      return results;
    } catch (error) {
      // One group's refusal is answered at once, but the others still take up their room.
      void Promise.allSettled(answers).then(() => (this.weight -= weight));
      throw error;
    } finally {
      this.telemetry.unansweredEvents -= events.length;
    }
  }
}
