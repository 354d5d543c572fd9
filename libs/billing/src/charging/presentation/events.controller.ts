import { Clock } from '@adtill/kernel';
import { Allow, Operation } from '@adtill/platform';
import { Body, Controller, Post } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ChargeEvents } from '../application/charge-events';
import { ChargeEventsRequest, ChargeEventsResponse, showResult } from './events.dto';
import { parseEvents } from './parse-events';

@Controller('api/v1')
export class EventsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly clock: Clock,
  ) {}

  @Post('events')
  @Allow(['ingest'])
  @Operation('Bill impressions, clicks and conversions', { gives: ChargeEventsResponse })
  async charge(@Body() body: ChargeEventsRequest): Promise<ChargeEventsResponse> {
    const events = parseEvents(body.events, this.clock.now());
    const results = await this.commands.execute(new ChargeEvents({ events, refuse: [] }));
    return { results: results.map(showResult) };
  }
}
