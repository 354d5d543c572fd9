import { entryOf, required, type Id } from '@adtill/kernel';
import type { AdEvent } from './ad-event';
import { isRejected, unknownCampaign, type EventResult, type IncomingEvent } from './charge';

/** The events of one request that belong to one advertiser, in the order sent. */
export interface AdvertiserEvents {
  readonly advertiserId: Id;
  readonly events: readonly AdEvent[];
}

interface Group extends AdvertiserEvents {
  readonly events: AdEvent[];
  /** Where each event stands in the request. */
  readonly places: number[];
}

export function campaignIdsOf(events: readonly IncomingEvent[]): Set<Id> {
  const ids = new Set<Id>();
  for (const event of events) if (!isRejected(event)) ids.add(event.campaignId);
  return ids;
}

/** One advertiser's events cannot affect another's, so a request is charged advertiser by advertiser. */
export class GroupedEvents {
  readonly groups: readonly Group[];
  private readonly results: EventResult[];

  /** `owners` gives the advertiser of each campaign that exists. */
  constructor(events: readonly IncomingEvent[], owners: ReadonlyMap<Id, Id>) {
    this.results = new Array<EventResult>(events.length);
    const groups = new Map<Id, Group>();
    events.forEach((event, place) => {
      if (isRejected(event)) {
        this.results[place] = event;
        return;
      }
      const advertiserId = owners.get(event.campaignId);
      if (advertiserId === undefined) {
        this.results[place] = unknownCampaign(event);
        return;
      }
      const group = entryOf(groups, advertiserId, () => ({ advertiserId, events: [], places: [] }));
      group.events.push(event);
      group.places.push(place);
    });
    this.groups = [...groups.values()];
  }

  /** Takes each group's results, and gives those of the whole request in the order sent. */
  resultsInOrder(answers: readonly (readonly EventResult[])[]): EventResult[] {
    this.groups.forEach(({ places }, group) => {
      places.forEach(
        (place, index) => (this.results[place] = required(answers[group]?.[index], 'a result')),
      );
    });
    return this.results;
  }
}
