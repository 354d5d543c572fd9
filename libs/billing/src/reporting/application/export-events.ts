import type { Batches, Caller, Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { EventLogStore, type EventFilter } from './event-log.store';
import type { ExplainedCharge } from './get-charge';

export interface ExportEventsInput {
  readonly campaignId: Id;
  readonly filter: EventFilter;
  readonly order: 'asc' | 'desc';
  readonly caller: Caller;
}

export class ExportEvents extends Query<Batches<ExplainedCharge>> {
  constructor(readonly input: ExportEventsInput) {
    super();
  }
}

@QueryHandler(ExportEvents)
export class ExportEventsHandler implements IQueryHandler<ExportEvents> {
  constructor(private readonly log: EventLogStore) {}

  async execute({ input }: ExportEvents): Promise<Batches<ExplainedCharge>> {
    const campaign = await this.log.getCampaign(input.campaignId, input.caller);
    return this.log.all(campaign, input.filter, input.order);
  }
}
