import {
  InvalidError,
  parseId,
  required,
  type Caller,
  type ExpectedVersions,
  type Id,
} from '@adtill/kernel';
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
} from '@adtill/platform';
import { Body, Controller, Delete, Get, Patch, Post, Put, Query } from '@nestjs/common';
import { CommandBus, QueryBus, type Command } from '@nestjs/cqrs';
import type { CampaignView } from '../application/campaigns/campaign-view';
import { ChangeCampaign } from '../application/campaigns/change-campaign';
import { ChangeCampaignStatus } from '../application/campaigns/change-campaign-status';
import { CreateCampaign } from '../application/campaigns/create-campaign';
import { CreateCampaigns } from '../application/campaigns/create-campaigns';
import { DeleteCampaign } from '../application/campaigns/delete-campaign';
import { GetCampaign } from '../application/campaigns/get-campaign';
import { ListCampaigns } from '../application/campaigns/list-campaigns';
import { SetCampaignSuspension } from '../application/campaigns/set-campaign-suspension';
import type { CampaignDraft } from '../domain/campaign';
import {
  CreateCampaignRequest,
  CreateCampaignsRequest,
  ListCampaignsQuery,
  PatchCampaignRequest,
  ReplaceCampaignRequest,
} from './campaign-request.dto';
import {
  CampaignResponse,
  CreateCampaignsResponse,
  showBatchResult,
  showCampaign,
} from './campaign-response.dto';
import { Idempotent } from './idempotency.interceptor';
import { SuspendRequest } from './suspension.dto';

const Managers = (): MethodDecorator => Allow(['manager'], { advertiserScoped: true });
const CHANGES = { gives: CampaignResponse, refuses: [409] } as const;

@Controller('api/v1/campaigns')
export class CampaignsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post()
  @Managers()
  @Operation('Create a campaign', { ...CHANGES, status: 201 })
  @Idempotent('campaigns', CreateCampaignRequest)
  @WithETag()
  async create(
    @Body() body: CreateCampaignRequest,
    @CurrentCaller() caller: Caller,
  ): Promise<CampaignResponse> {
    const input = { ...body.toDraft(), caller, isPartOfDryRun: false };
    return showCampaign(await this.commands.execute(new CreateCampaign(input)));
  }

  @Post('batch')
  @Managers()
  @Operation('Create up to 100 campaigns, each of which may fail alone', {
    gives: CreateCampaignsResponse,
  })
  @Idempotent('campaigns/batch', CreateCampaignsRequest)
  async createMany(
    @Body() body: CreateCampaignsRequest,
    @CurrentCaller() caller: Caller,
  ): Promise<CreateCampaignsResponse> {
    const items = await body.toDraft();
    const drafts = items.filter((item): item is CampaignDraft => !(item instanceof InvalidError));
    const dryRun = body.dry_run ?? false;
    const results = await this.commands.execute(new CreateCampaigns({ drafts, caller, dryRun }));
    const inOrder = items.map((item) =>
      item instanceof InvalidError ? item : required(results.shift(), 'a result'),
    );
    return { results: inOrder.map(showBatchResult) };
  }

  @Get()
  @Allow(READERS, { advertiserScoped: true })
  @Operation('List campaigns', { gives: PageOf(CampaignResponse) })
  async list(
    @Query() query: ListCampaignsQuery,
    @CurrentCaller() caller: Caller,
  ): Promise<PageResponse<CampaignResponse>> {
    const delivery = query.delivery ?? null;
    const input = { filter: query.toFilter(), delivery, page: query.toPage(parseId), caller };
    return toPageResponse(await this.queries.execute(new ListCampaigns(input)), showCampaign);
  }

  @Get(':id')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('Read a campaign', { gives: CampaignResponse })
  @WithETag()
  async get(@IdParam('id') id: Id, @CurrentCaller() caller: Caller): Promise<CampaignResponse> {
    return showCampaign(await this.queries.execute(new GetCampaign({ id, caller })));
  }

  @Put(':id')
  @Managers()
  @Operation('Replace a campaign', CHANGES)
  @WithETag()
  replace(
    @IdParam('id') id: Id,
    @Body() body: ReplaceCampaignRequest,
    @IfMatch() expected: ExpectedVersions,
    @CurrentCaller() caller: Caller,
  ): Promise<CampaignResponse> {
    return this.execute(
      new ChangeCampaign({ id, changes: body.toChanges(caller), expected, caller }),
    );
  }

  @Patch(':id')
  @Managers()
  @Operation('Change a campaign', CHANGES)
  @WithETag()
  change(
    @IdParam('id') id: Id,
    @Body() body: PatchCampaignRequest,
    @IfMatch() expected: ExpectedVersions,
    @CurrentCaller() caller: Caller,
  ): Promise<CampaignResponse> {
    return this.execute(new ChangeCampaign({ id, changes: body.toChanges(), expected, caller }));
  }

  @Delete(':id')
  @Allow(['manager'])
  @Operation('Delete a campaign that has no events', { refuses: [409] })
  delete(
    @IdParam('id') id: Id,
    @IfMatch() expected: ExpectedVersions,
    @CurrentCaller() caller: Caller,
  ): Promise<void> {
    return this.commands.execute(new DeleteCampaign({ id, expected, caller }));
  }

  @Post(':id/pause')
  @Managers()
  @Operation('Pause an active campaign', CHANGES)
  @NoBody()
  @WithETag()
  pause(@IdParam('id') id: Id, @CurrentCaller() caller: Caller): Promise<CampaignResponse> {
    return this.execute(new ChangeCampaignStatus({ id, action: 'pause', caller }));
  }

  @Post(':id/resume')
  @Managers()
  @Operation('Resume a paused campaign', CHANGES)
  @NoBody()
  @WithETag()
  resume(@IdParam('id') id: Id, @CurrentCaller() caller: Caller): Promise<CampaignResponse> {
    return this.execute(new ChangeCampaignStatus({ id, action: 'resume', caller }));
  }

  @Post(':id/archive')
  @Managers()
  @Operation('Archive a campaign, for good', CHANGES)
  @NoBody()
  @WithETag()
  archive(@IdParam('id') id: Id, @CurrentCaller() caller: Caller): Promise<CampaignResponse> {
    return this.execute(new ChangeCampaignStatus({ id, action: 'archive', caller }));
  }

  @Post(':id/suspend')
  @Allow(['manager'])
  @Operation('Suspend a campaign, which its advertiser cannot undo', { gives: CampaignResponse })
  @WithETag()
  suspend(
    @IdParam('id') id: Id,
    @Body() { reason }: SuspendRequest,
    @CurrentCaller() caller: Caller,
  ): Promise<CampaignResponse> {
    return this.execute(new SetCampaignSuspension({ id, reason, caller }));
  }

  @Post(':id/unsuspend')
  @Allow(['manager'])
  @Operation('Lift a campaign’s suspension', { gives: CampaignResponse })
  @NoBody()
  @WithETag()
  unsuspend(@IdParam('id') id: Id, @CurrentCaller() caller: Caller): Promise<CampaignResponse> {
    return this.execute(new SetCampaignSuspension({ id, reason: null, caller }));
  }

  private async execute(command: Command<CampaignView>): Promise<CampaignResponse> {
    return showCampaign(await this.commands.execute(command));
  }
}
