import { required, Retryer, type Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { CampaignStore } from '../../../billing/src/campaigns/application/campaign.store';
import { ChargeQueue } from '../../../billing/src/charging/application/charge-queue';
import type { AdEvent } from '../../../billing/src/charging/domain/ad-event';
import type { EventResult } from '../../../billing/src/charging/domain/charge';
import type { Sender } from '../../../billing/src/charging/domain/charge-session';
import type { LinkEvent } from '../domain/tracking-link';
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
      const counted: (AdEvent | null)[] = [];
      for (const linkEvent of linkEvents) counted.push(await this.counted(linkEvent, advertiserId));
      const events = counted.filter((event) => event !== null);
      const [results = []] = events.length > 0 ? await charge([{ advertiserId, events }]) : [];
      return counted.map((event) =>
        event ? toLinkCharge(required(results.shift(), 'a result')) : 'repeat',
      );
    });
  }

  /** Null for a visitor's repeated click. */
  private async counted(
    { event, fingerprint }: LinkEvent,
    advertiserId: Id,
  ): Promise<AdEvent | null> {
    if (fingerprint === null) return event;
    const click = { fingerprint, advertiserId, eventId: event.id, clickedAt: event.occurredAt };
    const id = await this.retryer.run(() => this.clicks.claim(click), { idempotent: true });
    return id === null ? null : { ...event, id };
  }
}

function toLinkCharge({ status, reason }: EventResult): LinkCharge {
  if (status === 'recorded') return status;
  // An id conflict is a notice that came again with another price, or a visitor's other click.
  return reason === 'unknown_campaign' ? reason : 'repeat';
}
