import { parseId, type Caller } from '@adtill/kernel';
import {
  Allow,
  CurrentCaller,
  Operation,
  PageOf,
  READERS,
  toPageResponse,
  type PageResponse,
} from '@adtill/platform';
import { Controller, Get, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ListActivity } from '../application/trail/list-activity';
import { ActivityQuery, ActivityResponse, showEntry } from './activity.dto';

@Controller('api/v1/activity')
export class ActivityController {
  constructor(private readonly queries: QueryBus) {}

  @Get()
  @Allow(READERS)
  @Operation('List who changed what, and when', { gives: PageOf(ActivityResponse) })
  async list(
    @CurrentCaller() { role }: Caller,
    @Query() query: ActivityQuery,
  ): Promise<PageResponse<ActivityResponse>> {
    const input = { role, filter: query.toFilter(), page: query.toPage(parseId) };
    return toPageResponse(await this.queries.execute(new ListActivity(input)), showEntry);
  }
}
