import { parseId, type Caller, type ExpectedVersions, type Id } from '@adtill/kernel';
import {
  Allow,
  CurrentCaller,
  IdParam,
  IfMatch,
  NoBody,
  Operation,
  PageOf,
  READERS,
  toPageResponse,
  WithETag,
  type PageResponse,
  parseIdsFilter,
} from '@adtill/platform';
import { Body, Controller, Delete, Get, Patch, Post, Put, Query } from '@nestjs/common';
import { CommandBus, QueryBus, type Command } from '@nestjs/cqrs';
import { ChangeAdvertiser } from '../application/advertisers/change-advertiser';
import { CreateAdvertiser } from '../application/advertisers/create-advertiser';
import { DeleteAdvertiser } from '../application/advertisers/delete-advertiser';
import { GetAdvertiser } from '../application/advertisers/get-advertiser';
import { ListAdvertisers } from '../application/advertisers/list-advertisers';
import { SetAdvertiserSuspension } from '../application/advertisers/set-advertiser-suspension';
import type { Advertiser } from '../domain/advertiser';
import {
  AdvertiserResponse,
  CreateAdvertiserRequest,
  ListAdvertisersQuery,
  PatchAdvertiserRequest,
  ReplaceAdvertiserRequest,
  showAdvertiser,
} from './advertisers.dto';
import { Idempotent } from './idempotency.interceptor';
import { SuspendRequest } from './suspension.dto';

@Controller('api/v1/advertisers')
export class AdvertisersController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post()
  @Allow(['manager'])
  @Operation('Create an advertiser', { gives: AdvertiserResponse, status: 201, refuses: [409] })
  @Idempotent('advertisers', CreateAdvertiserRequest)
  @WithETag()
  async create(@Body() body: CreateAdvertiserRequest): Promise<AdvertiserResponse> {
    return showAdvertiser(await this.commands.execute(new CreateAdvertiser(body.toDraft())));
  }

  @Get()
  @Allow(READERS, { advertiserScoped: true })
  @Operation('List advertisers', { gives: PageOf(AdvertiserResponse) })
  async list(
    @Query() query: ListAdvertisersQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<PageResponse<AdvertiserResponse>> {
    const filter = {
      ids: parseIdsFilter(query.ids),
      isSuspended: query.suspended ?? null,
      externalId: query.external_id?.trim() ?? null,
      search: query.search ?? null,
    };
    const page = await this.queries.execute(
      new ListAdvertisers({ filter, page: query.toPage(parseId), caller }),
    );
    return toPageResponse(page, showAdvertiser);
  }

  @Get(':advertiser_id')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('Read an advertiser', { gives: AdvertiserResponse })
  @WithETag()
  async get(@IdParam('advertiser_id') advertiserId: Id): Promise<AdvertiserResponse> {
    return showAdvertiser(await this.queries.execute(new GetAdvertiser({ id: advertiserId })));
  }

  @Put(':advertiser_id')
  @Allow(['manager'])
  @Operation('Replace an advertiser', { gives: AdvertiserResponse, refuses: [409] })
  @WithETag()
  replace(
    @IdParam('advertiser_id') advertiserId: Id,
    @Body() body: ReplaceAdvertiserRequest,
    @IfMatch() expected: ExpectedVersions,
  ): Promise<AdvertiserResponse> {
    return this.execute(
      new ChangeAdvertiser({ advertiserId, changes: body.toChanges(), expected }),
    );
  }

  @Patch(':advertiser_id')
  @Allow(['manager'])
  @Operation('Change an advertiser', { gives: AdvertiserResponse, refuses: [409] })
  @WithETag()
  change(
    @IdParam('advertiser_id') advertiserId: Id,
    @Body() body: PatchAdvertiserRequest,
    @IfMatch() expected: ExpectedVersions,
  ): Promise<AdvertiserResponse> {
    return this.execute(
      new ChangeAdvertiser({ advertiserId, changes: body.toChanges(), expected }),
    );
  }

  @Delete(':advertiser_id')
  @Allow(['manager'])
  @Operation('Delete an advertiser that has no campaigns and no money', { refuses: [409] })
  delete(
    @IdParam('advertiser_id') advertiserId: Id,
    @IfMatch() expected: ExpectedVersions,
  ): Promise<void> {
    return this.commands.execute(new DeleteAdvertiser({ advertiserId, expected }));
  }

  @Post(':advertiser_id/suspend')
  @Allow(['manager'])
  @Operation('Suspend an advertiser, which stops all its campaigns', { gives: AdvertiserResponse })
  @WithETag()
  suspend(
    @IdParam('advertiser_id') advertiserId: Id,
    @Body() { reason }: SuspendRequest,
  ): Promise<AdvertiserResponse> {
    return this.execute(new SetAdvertiserSuspension({ advertiserId, reason }));
  }

  @Post(':advertiser_id/unsuspend')
  @Allow(['manager'])
  @Operation('Lift an advertiser’s suspension', { gives: AdvertiserResponse })
  @NoBody()
  @WithETag()
  unsuspend(@IdParam('advertiser_id') advertiserId: Id): Promise<AdvertiserResponse> {
    return this.execute(new SetAdvertiserSuspension({ advertiserId, reason: null }));
  }

  private async execute(command: Command<Advertiser>): Promise<AdvertiserResponse> {
    return showAdvertiser(await this.commands.execute(command));
  }
}
