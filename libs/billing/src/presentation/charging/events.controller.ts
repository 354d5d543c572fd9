import { parseField, type Caller, type Id } from '@adtill/kernel';
import { Allow, CurrentCaller, IdParam, Operation, READERS } from '@adtill/platform';
import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ChargeEvents } from '../../application/charging/charge-events';
import { GetCharge } from '../../application/charging/get-charge';
import { parseEventText } from '../../domain/charging/ad-event';
import { ChargeResponse, showCharge } from './charge.dto';
import { ChargeEventsRequest, ChargeEventsResponse, showResult } from './events.dto';

@Controller('api/v1')
export class EventsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post('events')
  @Allow(['ingest'])
  @Operation('Bill impressions, clicks and conversions', { gives: ChargeEventsResponse })
  async charge(
    @Body() { events }: ChargeEventsRequest,
    @CurrentCaller() { actor }: Caller,
  ): Promise<ChargeEventsResponse> {
    const results = await this.commands.execute(new ChargeEvents({ events, actor, refuse: [] }));
    return { results: results.map(showResult) };
  }

  @Get('advertisers/:advertiser_id/events/:event_id')
  @Allow(READERS, { tied: true })
  @Operation('Look up one event, and why it cost what it did', { gives: ChargeResponse })
  async get(
    @IdParam('advertiser_id') advertiserId: Id,
    @Param('event_id') id: string,
  ): Promise<ChargeResponse> {
    const eventId = parseField('event_id', id, parseEventText);
    return showCharge(await this.queries.execute(new GetCharge({ advertiserId, eventId })));
  }
}
