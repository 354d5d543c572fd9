import type { Caller, ExpectedVersions, Id } from '@adtill/kernel';
import {
  Allow,
  CurrentCaller,
  IdParam,
  IfMatch,
  Operation,
  PageOf,
  PageQuery,
  READERS,
  toPageResponse,
  WithETag,
  type PageResponse,
} from '@adtill/platform';
import { Body, Controller, Get, Patch, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ListPostings } from '../../ledger/application/list-postings';
import {
  parsePostingNumber,
  PostingResponse,
  showPosting,
} from '../../ledger/presentation/posting.dto';
import { ChangeAccount } from '../application/change-account';
import { GetAccount } from '../application/get-account';
import { AccountResponse, ChangeAccountRequest, showAccount } from './account.dto';

@Controller('api/v1/advertisers/:advertiser_id')
export class AccountsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get('account')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('Read an advertiser’s funds and billing details', { gives: AccountResponse })
  @WithETag()
  async get(@IdParam('advertiser_id') advertiserId: Id): Promise<AccountResponse> {
    return showAccount(await this.queries.execute(new GetAccount({ advertiserId })));
  }

  @Patch('account')
  @Allow(['finance', 'manager'], { advertiserScoped: true })
  @Operation(
    'Change credit, tax or billing details; an advertiser’s manager, its address and email',
    { gives: AccountResponse, refuses: [409] },
  )
  @WithETag()
  async change(
    @IdParam('advertiser_id') advertiserId: Id,
    @Body() body: ChangeAccountRequest,
    @CurrentCaller() caller: Caller,
    @IfMatch() expected: ExpectedVersions,
  ): Promise<AccountResponse> {
    return showAccount(
      await this.commands.execute(
        new ChangeAccount({ advertiserId, changes: body.toChanges(), caller, expected }),
      ),
    );
  }

  @Get('ledger')
  @Allow(READERS, { advertiserScoped: true })
  @Operation('List postings, with the balance after each', { gives: PageOf(PostingResponse) })
  async ledger(
    @IdParam('advertiser_id') advertiserId: Id,
    @Query() query: PageQuery,
  ): Promise<PageResponse<PostingResponse>> {
    const { page, currency } = await this.queries.execute(
      new ListPostings({ advertiserId, page: query.toPage(parsePostingNumber) }),
    );
    return toPageResponse(page, (posting) => showPosting(posting, currency));
  }
}
