import { fromDecimal, type Id } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { ServedEvent, ServedEventOutcome } from '../../billing.port';
import { CampaignStore } from '../../campaigns/application/campaign.store';
import type { AdEvent } from '../domain/ad-event';
import type { EventResult } from '../domain/charge';
import { ChargeQueue } from './charge-queue';

export class ChargeServedEvents extends Command<ServedEventOutcome[]> {
  constructor(
    readonly input: { readonly campaignId: Id; readonly events: readonly ServedEvent[] },
  ) {
    super();
  }
}

@CommandHandler(ChargeServedEvents)
export class ChargeServedEventsHandler implements ICommandHandler<ChargeServedEvents> {
  constructor(
    private readonly campaigns: CampaignStore,
    private readonly queue: ChargeQueue,
  ) {}

  async execute({ input }: ChargeServedEvents): Promise<ServedEventOutcome[]> {
    const { campaignId } = input;
    const events = input.events.map((event) => toAdEvent(campaignId, event));
    const owners = await this.campaigns.ownersOf([campaignId]);
    if (!owners.has(campaignId)) return events.map(() => 'unknown_campaign');
    const results = await this.queue.charge(events, { actor: 'link', refuse: [] });
    return results.map(toOutcome);
  }
}

function toAdEvent(campaignId: Id, { revision, ...event }: ServedEvent): AdEvent {
  return {
    ...event,
    campaignId,
    occurredAt: new Date(event.occurredAt),
    timeGiven: false,
    servedAt: new Date(event.servedAt),
    servedByRevision: revision,
    price: fromDecimal(event.price),
    quantity: 1,
    value: null,
  };
}

function toOutcome({ status, reason }: EventResult): ServedEventOutcome {
  if (status === 'recorded') return status;
  // An id conflict is a notice that came again with another price, or a visitor's other click.
  return reason === 'unknown_campaign' ? 'deleted_campaign' : 'repeat';
}
