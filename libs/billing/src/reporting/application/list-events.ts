import type { Caller, Id, Month, Page, PageRequest } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ArchiveStore } from '../../archive/application/archive.store';
import { periodArchived } from '../../archive/domain/archived-period';
import type { EventPosition } from '../domain/event-position';
import { EventLogStore, type EventFilter } from './event-log.store';
import type { ExplainedCharge } from './get-charge';

interface ListEventsInput {
  readonly campaignId: Id;
  readonly filter: EventFilter;
  readonly page: PageRequest<EventPosition>;
  readonly caller: Caller;
}

interface EventPage extends Page<ExplainedCharge> {
  /** The last month whose events may be missing, because they are archived. */
  readonly archivedThrough: Month | null;
}

export class ListEvents extends Query<EventPage> {
  constructor(readonly input: ListEventsInput) {
    super();
  }
}

@QueryHandler(ListEvents)
export class ListEventsHandler implements IQueryHandler<ListEvents> {
  constructor(
    private readonly log: EventLogStore,
    private readonly archive: ArchiveStore,
  ) {}

  async execute({ input }: ListEvents): Promise<EventPage> {
    const campaign = await this.log.getCampaign(input.campaignId, input.caller);
    const page = await this.log.page(campaign, input.filter, input.page);
    // After the page, so that events which were archived just before it are not overlooked.
    const { period } = input.filter;
    const archivedThrough = await this.archive.lastArchivedMonth(campaign, period);
    if (archivedThrough && (period.from ?? period.to)) throw periodArchived(archivedThrough);
    return { ...page, archivedThrough };
  }
}
