import { Allow, Operation } from '@adtill/platform';
import { Body, Controller, Post } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ChargeEvents } from '../application/charge-events';
import { ChargeEventsRequest, ChargeEventsResponse, showResult } from './events.dto';

@Controller('api/v1')
export class EventsController {
  constructor(private readonly commands: CommandBus) {}

  @Post('events')
  @Allow(['ingest'])
  @Operation('Bill impressions, clicks and conversions', { gives: ChargeEventsResponse })
  async charge(@Body() { events }: ChargeEventsRequest): Promise<ChargeEventsResponse> {
    const results = await this.commands.execute(new ChargeEvents({ events, refuse: [] }));
    return { results: results.map(showResult) };
  }
}
