import { Clock, required, Retryer, type Id } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { AdEvent } from '../../domain/charging/ad-event';
import type { Sender } from '../../domain/charging/till';
import { priceToBill, type Auction } from '../../domain/serving/billing-notice';
import {
  eventOf,
  hasExpired,
  VISITOR_WINDOW_MS,
  type LinkOf,
} from '../../domain/serving/tracking-link';
import { CampaignStore } from '../campaigns/campaign.store';
import { ChargeQueue } from '../charging/charge-queue';
import { VisitorClickStore } from './visitor-click.store';

const SENDER: Sender = { actor: 'link', refuse: [] };

export type ChargeLinkInput =
  | { readonly link: LinkOf<'impression' | 'click'> }
  | { readonly link: LinkOf<'billing_notice'>; readonly auction: Auction };

export type LinkOutcome = 'recorded' | 'repeat' | 'expired' | 'no_price' | 'unknown_campaign';

/** Answers once the link's event is committed, or with why there is none. */
export class ChargeLink extends Command<LinkOutcome> {
  constructor(readonly input: ChargeLinkInput) {
    super();
  }
}

@CommandHandler(ChargeLink)
export class ChargeLinkHandler implements ICommandHandler<ChargeLink> {
  constructor(
    private readonly campaigns: CampaignStore,
    private readonly clicks: VisitorClickStore,
    private readonly queue: ChargeQueue,
    private readonly retryer: Retryer,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: ChargeLink): Promise<LinkOutcome> {
    const { link } = input;
    const now = this.clock.now();
    if (hasExpired(link, now)) return 'expired';
    const price = 'auction' in input ? priceToBill(input.link, input.auction) : link.ad.price;
    if (price === null) return 'no_price';
    const event = eventOf(link, price, now);

    return this.queue.admit(1, SENDER, async (charge) => {
      const owners = await this.retryer.run(() => this.campaigns.ownersOf([event.campaignId]));
      const advertiserId = owners.get(event.campaignId);
      if (!advertiserId) return 'unknown_campaign';
      const fingerprint = link.kind === 'click' ? link.fingerprint : null;
      if (fingerprint && !(await this.claim(fingerprint, advertiserId, event))) return 'repeat';
      const [results] = await charge([{ advertiserId, events: [event] }]);
      const { status, reason } = required(results?.[0], 'a result');
      if (status === 'recorded') return status;
      // An id conflict is a notice that came again with another price.
      return reason === 'unknown_campaign' ? reason : 'repeat';
    });
  }

  /** Commits before the charge, so a crash between the two can lose a click but never bill two. */
  private claim(fingerprint: string, advertiserId: Id, event: AdEvent): Promise<boolean> {
    const click = { fingerprint, advertiserId, eventId: event.id, clickedAt: event.occurredAt };
    const windowStart = new Date(event.occurredAt.getTime() - VISITOR_WINDOW_MS);
    return this.retryer.run(() => this.clicks.claim(click, windowStart), { idempotent: true });
  }
}
