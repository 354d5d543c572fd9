import { required, Retryer, type Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import type { AdEvent } from '../../domain/charging/ad-event';
import type { EventResult } from '../../domain/charging/charge';
import type { Sender } from '../../domain/charging/till';
import type { LinkEvent } from '../../domain/serving/tracking-link';
import { CampaignStore } from '../campaigns/campaign.store';
import { ChargeQueue } from '../charging/charge-queue';
import { VisitorClickStore } from './visitor-click.store';

const SENDER: Sender = { actor: 'link', refuse: [] };

export type LinkCharge = 'recorded' | 'repeat' | 'unknown_campaign';

/** Charges the events of links, fresh or spooled. Charging one again changes nothing. */
@Injectable()
export class LinkCharger {
  constructor(
    private readonly campaigns: CampaignStore,
    private readonly clicks: VisitorClickStore,
    private readonly queue: ChargeQueue,
    private readonly retryer: Retryer,
  ) {}

  /** The events must be of one campaign. Answers once they are committed. */
  charge(campaignId: Id, linkEvents: readonly LinkEvent[]): Promise<LinkCharge[]> {
    return this.queue.admit(linkEvents.length, SENDER, async (charge) => {
      const owners = await this.retryer.run(() => this.campaigns.ownersOf([campaignId]));
      const advertiserId = owners.get(campaignId);
      if (!advertiserId) return linkEvents.map(() => 'unknown_campaign');
      const events: AdEvent[] = [];
      for (const linkEvent of linkEvents)
        if (await this.counts(linkEvent, advertiserId)) events.push(linkEvent.event);
      const [results] = events.length > 0 ? await charge([{ advertiserId, events }]) : [];
      const resultOf = new Map(events.map((event, place) => [event, results?.[place]]));
      return linkEvents.map(({ event }) =>
        resultOf.has(event) ? toLinkCharge(required(resultOf.get(event), 'a result')) : 'repeat',
      );
    });
  }

  /** The claim commits before the charge. If the charge then fails, the same event may claim again. */
  private async counts({ event, fingerprint }: LinkEvent, advertiserId: Id): Promise<boolean> {
    if (fingerprint === null) return true;
    const click = { fingerprint, advertiserId, eventId: event.id, clickedAt: event.occurredAt };
    return this.retryer.run(() => this.clicks.claim(click), { idempotent: true });
  }
}

function toLinkCharge({ status, reason }: EventResult): LinkCharge {
  if (status === 'recorded') return status;
  // An id conflict is a notice that came again with another price.
  return reason === 'unknown_campaign' ? reason : 'repeat';
}
