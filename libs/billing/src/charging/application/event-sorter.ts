import { Clock, entryOf, InvalidError, required, type Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { CampaignStore } from '../../campaigns/application/campaign.store';
import { parseEvent, sentIdOf, type AdEvent } from '../domain/ad-event';
import { rejected, unknownCampaign, type EventResult } from '../domain/charge';

/** The events of one request that belong to one advertiser, in the order sent. */
export interface AdvertiserEvents {
  readonly advertiserId: Id;
  readonly events: readonly AdEvent[];
}

export type ChargeGroups = (groups: readonly AdvertiserEvents[]) => Promise<EventResult[][]>;

/** One advertiser's events cannot affect another's, so a request is charged advertiser by advertiser. */
@Injectable()
export class EventSorter {
  constructor(
    private readonly campaigns: CampaignStore,
    private readonly clock: Clock,
  ) {}

  /** Rejects what cannot be read or placed, hands the rest to `charge`, and restores the order. */
  async deliver(
    sent: readonly unknown[],
    charge: ChargeGroups,
    receivedAt?: Date,
  ): Promise<EventResult[]> {
    const now = this.clock.now();
    const arrival = receivedAt && receivedAt < now ? receivedAt : now;
    const results = new Array<EventResult>(sent.length);
    const readable: { event: AdEvent; place: number }[] = [];
    sent.forEach((fields, place) => {
      try {
        readable.push({ event: parseEvent(fields, now, arrival), place });
      } catch (error) {
        if (!(error instanceof InvalidError)) throw error;
        results[place] = rejected(sentIdOf(fields), 'invalid', error.message);
      }
    });

    const owners = await this.campaigns.ownersOf(
      new Set(readable.map(({ event }) => event.campaignId)),
    );
    const byAdvertiser = new Map<Id, { advertiserId: Id; events: AdEvent[]; places: number[] }>();
    for (const { event, place } of readable) {
      const advertiserId = owners.get(event.campaignId);
      if (advertiserId === undefined) {
        results[place] = unknownCampaign(event);
        continue;
      }
      const group = entryOf(byAdvertiser, advertiserId, () => ({
        advertiserId,
        events: [],
        places: [],
      }));
      group.events.push(event);
      group.places.push(place);
    }

    const groups = [...byAdvertiser.values()];
    const answers = await charge(groups);
    groups.forEach(({ places }, group) => {
      places.forEach(
        (place, index) => (results[place] = required(answers[group]?.[index], 'a result')),
      );
    });
    return results;
  }
}
