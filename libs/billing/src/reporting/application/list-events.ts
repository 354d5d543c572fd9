import type { Caller, Id, Page, PageRequest } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { EventPosition } from '../domain/event-position';
import { EventLogStore, type EventFilter } from './event-log.store';
import type { ExplainedCharge } from './get-charge';

export interface ListEventsInput {
  readonly campaignId: Id;
  readonly filter: EventFilter;
  readonly page: PageRequest<EventPosition>;
  readonly caller: Caller;
}

export class ListEvents extends Query<Page<ExplainedCharge>> {
  constructor(readonly input: ListEventsInput) {
    super();
  }
}

@QueryHandler(ListEvents)
export class ListEventsHandler implements IQueryHandler<ListEvents> {
  constructor(private readonly log: EventLogStore) {}

  async execute({ input }: ListEvents): Promise<Page<ExplainedCharge>> {
    const campaign = await this.log.getCampaign(input.campaignId, input.caller);
    return this.log.page(campaign, input.filter, input.page);
  }
}
