import type { Batches, Caller, Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ArchiveStore } from '../../archive/application/archive.store';
import { periodArchived } from '../../archive/domain/archived-period';
import { EventLogStore, type EventFilter, type LoggedCampaign } from './event-log.store';
import type { ExplainedCharge } from './get-charge';

interface ExportEventsInput {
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
  constructor(
    private readonly log: EventLogStore,
    private readonly archive: ArchiveStore,
  ) {}

  async execute({ input }: ExportEvents): Promise<Batches<ExplainedCharge>> {
    const campaign = await this.log.getCampaign(input.campaignId, input.caller);
    return this.unlessArchived(campaign, input);
  }

  /** Asks once the export's snapshot is taken, and before its first row is given. */
  private async *unlessArchived(
    campaign: LoggedCampaign,
    { filter, order }: ExportEventsInput,
  ): Batches<ExplainedCharge> {
    const assertWhole = async (): Promise<void> => {
      const month = await this.archive.lastArchivedMonth(campaign, filter.period);
      if (month) throw periodArchived(month);
    };
    let isFirst = true;
    for await (const batch of this.log.all(campaign, filter, order)) {
      if (isFirst) await assertWhole();
      isFirst = false;
      yield batch;
    }
    if (isFirst) await assertWhole();
  }
}
