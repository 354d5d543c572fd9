import { fromDecimal, optional, required, type Actor } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { CampaignStore } from '../../campaigns/application/campaign.store';
import type { ServedConversion, ServedEventOutcome } from '../../serving.port';
import type { AdEvent, EventKind } from '../domain/ad-event';
import type { EventResult } from '../domain/charge';
import { ChargeQueue } from './charge-queue';

/** What a link or a purchase adds to the books. */
interface CampaignEvent extends ServedConversion {
  readonly kind: EventKind;
}

export class ChargeServedEvents extends Command<ServedEventOutcome[]> {
  constructor(
    readonly input: { readonly events: readonly CampaignEvent[]; readonly actor: Actor },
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
    const owners = await this.campaigns.ownersOf([
      ...new Set(input.events.map(({ campaignId }) => campaignId)),
    ]);
    const results = await this.queue.charge(input.events.map(toAdEvent), {
      actor: input.actor,
      refuse: [],
    });
    return input.events.map(({ campaignId }, place) =>
      owners.has(campaignId) ? toOutcome(required(results[place], 'a result')) : 'unknown_campaign',
    );
  }
}

/** Field by field, because this runs for every link and spreading is slow. */
function toAdEvent(event: CampaignEvent): AdEvent {
  return {
    id: event.id,
    campaignId: event.campaignId,
    kind: event.kind,
    occurredAt: new Date(event.occurredAt),
    timeGiven: false,
    servedAt: new Date(event.servedAt),
    price: fromDecimal(event.price),
    quantity: 1,
    item: event.item,
    placement: event.placement,
    value: optional(event.value, fromDecimal),
    servedByRevision: event.revision,
  };
}

function toOutcome({ status, reason }: EventResult): ServedEventOutcome {
  if (status === 'recorded') return status;
  if (reason === 'before_start' || reason === 'too_old') return reason;
  // An id conflict is a notice that came again with another price, or a visitor's other click.
  return reason === 'unknown_campaign' ? 'deleted_campaign' : 'repeat';
}
