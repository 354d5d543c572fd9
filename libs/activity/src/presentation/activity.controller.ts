import { parseId, parseText, type Caller } from '@adtill/kernel';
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
import { ListActors } from '../application/trail/list-actors';
import {
  ActivityQuery,
  ActivityResponse,
  ActorQuery,
  ActorResponse,
  showEntry,
} from './activity.dto';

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

  @Get('actors')
  @Allow(READERS)
  @Operation('List the users and keys in the audit trail', { gives: PageOf(ActorResponse) })
  async listActors(
    @CurrentCaller() { role }: Caller,
    @Query() query: ActorQuery,
  ): Promise<PageResponse<ActorResponse>> {
    const filter = { actor: query.actor ?? null, search: query.search?.trim() ?? null };
    const page = query.toPage((text) => parseText(text, 100));
    const found = await this.queries.execute(new ListActors({ role, filter, page }));
    return toPageResponse(found, ({ actor, name }) => ({ actor, name }));
  }
}
