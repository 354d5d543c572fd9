import { required, Retryer, type Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { CampaignStore } from '../../campaigns/application/campaign.store';
import { ChargeQueue } from '../../charging/application/charge-queue';
import type { AdEvent } from '../../charging/domain/ad-event';
import type { EventResult } from '../../charging/domain/charge';
import type { Sender } from '../../charging/domain/charge-session';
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
  async charge(campaignId: Id, linkEvents: readonly LinkEvent[]): Promise<LinkCharge[]> {
    const owners = await this.retryer.run(() => this.campaigns.ownersOf([campaignId]));
    const advertiserId = owners.get(campaignId);
    if (!advertiserId) return linkEvents.map(() => 'unknown_campaign');
    const counted: (AdEvent | null)[] = [];
    for (const linkEvent of linkEvents) counted.push(await this.counted(linkEvent, advertiserId));
    const events = counted.filter((event) => event !== null);
    const results = events.length > 0 ? await this.queue.charge(events, SENDER) : [];
    return counted.map((event) =>
      event ? toLinkCharge(required(results.shift(), 'a result')) : 'repeat',
    );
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
