import type { Caller } from '@adtill/kernel';
import { Allow, CurrentCaller, Operation, READERS } from '@adtill/platform';
import { Controller, Get, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { Search } from '../application/search/search';
import { SearchQuery, SearchResponse, showGroup } from './search.dto';

@Controller('api/v1/search')
export class SearchController {
  constructor(private readonly queries: QueryBus) {}

  @Get()
  @Allow(READERS, { advertiserScoped: true })
  @Operation('Find advertisers, campaigns, invoices, credit notes and events', {
    gives: SearchResponse,
  })
  async search(
    @Query() { q }: SearchQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<SearchResponse> {
    return { data: (await this.queries.execute(new Search({ text: q, caller }))).map(showGroup) };
  }
}
