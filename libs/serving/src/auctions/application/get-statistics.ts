import { BillingPort } from '@adtill/billing';
import {
  Clock,
  indexBy,
  maySee,
  NotFoundError,
  type Caller,
  type Id,
  type Page,
  type PageRequest,
  type Period,
} from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ALL_ITEMS, noCounts, statisticsOf, type Statistics } from '../domain/statistics';
import { StatisticsStore } from './statistics.store';

interface GetStatisticsInput {
  readonly caller: Caller;
  readonly campaignId: Id;
  readonly period: Period;
  /** Exactly these, in place of a page. */
  readonly items: readonly string[] | null;
  readonly page: PageRequest<string>;
}

interface ItemStatistics {
  readonly item: string;
  readonly statistics: Statistics;
}

interface CampaignStatistics extends Page<ItemStatistics> {
  readonly totals: Statistics;
}

export class GetStatistics extends Query<CampaignStatistics> {
  constructor(readonly input: GetStatisticsInput) {
    super();
  }
}

@QueryHandler(GetStatistics)
export class GetStatisticsHandler implements IQueryHandler<GetStatistics> {
  constructor(
    private readonly billing: BillingPort,
    private readonly store: StatisticsStore,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: GetStatistics): Promise<CampaignStatistics> {
    const { caller, campaignId, period, items, page } = input;
    const [campaign] = await this.billing.getAllowances(
      [campaignId],
      this.clock.now().toISOString(),
    );
    if (!campaign || !maySee(caller, campaign.terms.advertiserId))
      throw new NotFoundError('campaign');
    const filter = { ...period, campaignId, advertiserId: campaign.terms.advertiserId };
    const found = indexBy(
      await this.store.find(filter, [ALL_ITEMS, ...(items ?? [])]),
      ({ item }) => item,
    );
    const listed = items
      ? { items: items.map((item) => found.get(item) ?? { ...noCounts(), item }), next: null }
      : await this.store.list(filter, page);
    return {
      totals: statisticsOf(found.get(ALL_ITEMS) ?? noCounts()),
      items: listed.items.map(({ item, ...counts }) => ({
        item,
        statistics: statisticsOf(counts),
      })),
      next: listed.next,
    };
  }
}
