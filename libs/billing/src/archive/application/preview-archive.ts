import { Clock, parseField, type Month } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { parseEndedMonth } from '../domain/archived-period';
import { AdvertiserArchiver, type Archivable, type Stayed } from './advertiser-archiver';
import { OldEventStore } from './old-event.store';

export interface ArchivePreview extends Archivable {
  readonly through: Month;
}

/** Counts what a run would archive, since none can be undone. */
export class PreviewArchive extends Query<ArchivePreview> {
  constructor(readonly input: { readonly through: string }) {
    super();
  }
}

@QueryHandler(PreviewArchive)
export class PreviewArchiveHandler implements IQueryHandler<PreviewArchive> {
  constructor(
    private readonly archiver: AdvertiserArchiver,
    private readonly events: OldEventStore,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: PreviewArchive): Promise<ArchivePreview> {
    const through = parseField('through', input.through, (text) =>
      parseEndedMonth(text, this.clock.now()),
    );
    let eventCount = 0;
    const stayed: Stayed[] = [];
    for (const advertiserId of await this.events.listAdvertisers()) {
      const own = await this.archiver.preview(advertiserId, through);
      eventCount += own.eventCount;
      stayed.push(...own.stayed);
    }
    return { through, eventCount, stayed };
  }
}
