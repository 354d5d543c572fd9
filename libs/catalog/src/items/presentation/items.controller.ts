import { parseEventText, type Caller, type Id } from '@adtill/kernel';
import {
  Allow,
  CurrentCaller,
  IdParam,
  Operation,
  PageOf,
  READERS,
  toPageResponse,
  type PageResponse,
} from '@adtill/platform';
import { Body, Controller, Get, Patch, Put, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
  ChangeCampaignItems,
  type ChangeCampaignItemsInput,
} from '../application/change-campaign-items';
import { ListCampaignItems } from '../application/list-campaign-items';
import { ListItems } from '../application/list-items';
import { PutItems } from '../application/put-items';
import {
  ListItemsQuery,
  PatchCampaignItemsRequest,
  PutItemsRequest,
  ReplaceCampaignItemsRequest,
} from './item-request.dto';
import {
  BidChangesResponse,
  CampaignItemResponse,
  ItemResponse,
  PutItemsResponse,
  showBidChanges,
  showCampaignItem,
  showItem,
} from './item-response.dto';

@Controller('api/v1')
export class ItemsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Put('advertisers/:advertiser_id/items')
  @Allow(['manager'])
  @Operation('Add or replace up to 1,000 of an advertiser’s items', { gives: PutItemsResponse })
  put(
    @IdParam('advertiser_id') advertiserId: Id,
    @Body() body: PutItemsRequest,
  ): Promise<PutItemsResponse> {
    return this.commands.execute(new PutItems({ advertiserId, items: body.toItems() }));
  }

  @Get('advertisers/:advertiser_id/items')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('List an advertiser’s items', { gives: PageOf(ItemResponse) })
  async list(
    @IdParam('advertiser_id') advertiserId: Id,
    @Query() query: ListItemsQuery,
  ): Promise<PageResponse<ItemResponse>> {
    const input = { advertiserId, filter: query.toFilter(), page: query.toPage(parseEventText) };
    return toPageResponse(await this.queries.execute(new ListItems(input)), showItem);
  }

  @Put('campaigns/:id/items')
  @Allow(['manager'], { advertiserScoped: true })
  @Operation('Replace a campaign’s items and bids', { gives: BidChangesResponse, refuses: [409] })
  replaceOfCampaign(
    @IdParam('id') id: Id,
    @Body() body: ReplaceCampaignItemsRequest,
    @CurrentCaller() caller: Caller,
  ): Promise<BidChangesResponse> {
    return this.change({ id, bids: body.toBids(), remove: 'all others', caller });
  }

  @Patch('campaigns/:id/items')
  @Allow(['manager'], { advertiserScoped: true })
  @Operation('Add, change or remove some of a campaign’s items', {
    gives: BidChangesResponse,
    refuses: [409],
  })
  changeOfCampaign(
    @IdParam('id') id: Id,
    @Body() body: PatchCampaignItemsRequest,
    @CurrentCaller() caller: Caller,
  ): Promise<BidChangesResponse> {
    return this.change({ id, ...body.toChanges(), caller });
  }

  @Get('campaigns/:id/items')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('List the items that a campaign promotes', { gives: PageOf(CampaignItemResponse) })
  async listOfCampaign(
    @IdParam('id') id: Id,
    @Query() query: ListItemsQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<PageResponse<CampaignItemResponse>> {
    const input = { id, filter: query.toFilter(), page: query.toPage(parseEventText), caller };
    const { campaign, page } = await this.queries.execute(new ListCampaignItems(input));
    return toPageResponse(page, (promoted) => showCampaignItem(campaign, promoted));
  }

  private async change(input: ChangeCampaignItemsInput): Promise<BidChangesResponse> {
    return showBidChanges(await this.commands.execute(new ChangeCampaignItems(input)));
  }
}
