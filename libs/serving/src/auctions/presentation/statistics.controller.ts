import {
  optional,
  parseEach,
  parseEventText,
  parsePeriod,
  type Caller,
  type Id,
} from '@adtill/kernel';
import {
  Allow,
  CurrentCaller,
  IdParam,
  Operation,
  READERS,
  toPageResponse,
} from '@adtill/platform';
import { Controller, Get, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { GetStatistics } from '../application/get-statistics';
import { AuctionStatisticsResponse, showStatistics, StatisticsQuery } from './statistics.dto';

@Controller('api/v1/auction-statistics')
export class StatisticsController {
  constructor(private readonly queries: QueryBus) {}

  @Get(':campaign_id')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('Get how a campaign’s items fared in auctions', { gives: AuctionStatisticsResponse })
  async get(
    @IdParam('campaign_id') campaignId: Id,
    @Query() query: StatisticsQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<AuctionStatisticsResponse> {
    const period = parsePeriod(query);
    const items = optional(query.item, (all) => parseEach('item', all, parseEventText));
    const page = query.toPage(parseEventText);
    const found = await this.queries.execute(
      new GetStatistics({ caller, campaignId, period, items, page }),
    );
    return {
      totals: showStatistics(found.totals),
      ...toPageResponse(found, ({ item, statistics }) =>
        Object.assign({ item }, showStatistics(statistics)),
      ),
    };
  }
}
