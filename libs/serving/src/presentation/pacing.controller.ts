import { parsePeriod, type Caller, type Id } from '@adtill/kernel';
import { Allow, CurrentCaller, IdParam, Operation, READERS } from '@adtill/platform';
import { Controller, Get, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { GetPaceLine } from '../application/get-pace-line';
import { PaceLineQuery, PaceLineResponse, showPaceLine } from './pacing.dto';

@Controller('api/v1/pacing')
export class PacingController {
  constructor(private readonly queries: QueryBus) {}

  @Get(':campaign_id')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('Get the line that a campaign’s spend is measured against', {
    gives: PaceLineResponse,
  })
  async get(
    @IdParam('campaign_id') campaignId: Id,
    @Query() query: PaceLineQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<PaceLineResponse> {
    const also = parsePeriod(query);
    return showPaceLine(await this.queries.execute(new GetPaceLine({ caller, campaignId, also })));
  }
}
