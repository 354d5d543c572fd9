import { Clock } from '@adtill/kernel';
import { Allow, Operation, parseRequest } from '@adtill/platform';
import { Controller, Post, Req } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ApiBody } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { ChargeEvents } from '../application/charge-events';
import {
  ChargeEventsRequest,
  ChargeEventsResponse,
  isValidEventsRequest,
  showResult,
} from './events.dto';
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
  @ApiBody({ type: ChargeEventsRequest })
  async charge(@Req() { body }: FastifyRequest): Promise<ChargeEventsResponse> {
    const sent = isValidEventsRequest(body) ? body : await parseRequest(ChargeEventsRequest, body);
    const events = parseEvents(sent.events, this.clock.now());
    const results = await this.commands.execute(new ChargeEvents({ events, refuse: [] }));
    return { results: results.map(showResult) };
  }
}
