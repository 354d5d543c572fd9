import { parseId, type Id } from '@adtill/kernel';
import {
  Allow,
  IdParam,
  Operation,
  PageOf,
  PageQuery,
  READERS,
  toPageResponse,
  type PageResponse,
} from '@adtill/platform';
import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { VoidRequest } from '../../ledger/presentation/amount-request.dto';
import { ListOpeningItems } from '../application/list-opening-items';
import { VoidOpeningItem } from '../application/void-opening-item';
import { OpeningItemResponse, showOpeningItem } from './opening-item.dto';

@Controller('api/v1/advertisers/:advertiser_id/opening-items')
export class OpeningItemsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Allow(READERS, { advertiserScoped: true })
  @Operation('List the balance and invoices that were brought over from earlier books', {
    gives: PageOf(OpeningItemResponse),
  })
  async list(
    @IdParam('advertiser_id') advertiserId: Id,
    @Query() query: PageQuery,
  ): Promise<PageResponse<OpeningItemResponse>> {
    const input = { advertiserId, page: query.toPage(parseId) };
    return toPageResponse(await this.queries.execute(new ListOpeningItems(input)), showOpeningItem);
  }

  @Post(':item_id/void')
  @Allow(['finance'])
  @Operation('Void an opening balance or invoice that is wrong', {
    gives: OpeningItemResponse,
    refuses: [409],
  })
  async void(
    @IdParam('advertiser_id') advertiserId: Id,
    @IdParam('item_id') id: Id,
    @Body() { reason }: VoidRequest,
  ): Promise<OpeningItemResponse> {
    return showOpeningItem(
      await this.commands.execute(new VoidOpeningItem({ advertiserId, id, reason })),
    );
  }
}
