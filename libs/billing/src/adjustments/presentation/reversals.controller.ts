import { parseId, type Id } from '@adtill/kernel';
import {
  Allow,
  IdParam,
  Operation,
  PageOf,
  PageQuery,
  READERS,
  RepeatableOperation,
  toPageResponse,
  type PageResponse,
  type Repeatable,
} from '@adtill/platform';
import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ReferencePageQuery } from '../../ledger/presentation/reference-page-query.dto';
import { ListReversals } from '../application/list-reversals';
import { ListUnfinishedReversals } from '../application/list-unfinished-reversals';
import { ReverseEvents } from '../application/reverse-events';
import {
  ReversalResponse,
  ReverseEventsRequest,
  showProgress,
  showReversal,
  UnfinishedReversalResponse,
} from './reversals.dto';

@Controller('api/v1/advertisers/:advertiser_id/reversals')
export class ReversalsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post()
  @Allow(['finance'])
  @RepeatableOperation('Reverse events, and give back what they were billed', ReversalResponse)
  async reverse(
    @IdParam('advertiser_id') advertiserId: Id,
    @Body() body: ReverseEventsRequest,
  ): Promise<Repeatable<ReversalResponse>> {
    const { dry_run: dryRun = false } = body;
    const { reversal, currency, isRepeat, previewToken } = await this.commands.execute(
      new ReverseEvents({
        advertiserId,
        draft: body.toDraft(),
        dryRun,
        previewToken: body.preview_token,
      }),
    );
    const response = showReversal(reversal, currency);
    response.preview_token = previewToken;
    // A dry run books nothing, and so has the status of a repeat.
    return { response, isRepeat: isRepeat || dryRun };
  }

  @Get()
  @Allow(READERS, { advertiserScoped: true })
  @Operation('List reversals', { gives: PageOf(ReversalResponse) })
  async list(
    @IdParam('advertiser_id') advertiserId: Id,
    @Query() query: ReferencePageQuery,
  ): Promise<PageResponse<ReversalResponse>> {
    const { page, currency } = await this.queries.execute(
      new ListReversals({
        advertiserId,
        reference: query.toReference(),
        page: query.toPage(parseId),
      }),
    );
    return toPageResponse(page, (reversal) => showReversal(reversal, currency));
  }

  @Get('unfinished')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('List reversals that have begun and are not booked yet', {
    gives: PageOf(UnfinishedReversalResponse),
  })
  async listUnfinished(
    @IdParam('advertiser_id') advertiserId: Id,
    @Query() query: PageQuery,
  ): Promise<PageResponse<UnfinishedReversalResponse>> {
    const page = query.toPage(parseId);
    return toPageResponse(
      await this.queries.execute(new ListUnfinishedReversals({ advertiserId, page })),
      showProgress,
    );
  }
}
